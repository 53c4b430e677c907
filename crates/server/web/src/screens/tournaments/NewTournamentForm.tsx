// The form for a new tournament. Its defaults need no tap but Create.

import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { drawId } from '../../api/draw-id';
import type { Attendance, CoachUpdate, PlayerId, TournamentSettings } from '../../api/protocol';
import { createTournament } from '../../api/tournaments';
import { withRetries } from '../../features/club/tournament-controller';
import { useCommand } from '../../features/club/use-command';
import { t } from '../../i18n';
import { go } from '../../routing/router';
import { routes } from '../../routing/routes';
import { classes } from '../../ui/classes';
import { useDoubleTapGuard } from '../../ui/double-tap';
import { useFocusOnMount } from '../../ui/page';
import { Refusal } from '../../ui/Refusal';
import { type Change, listPeople } from './attendance';
import { SettingsFields } from './SettingsFields';
import { defaultSettings, suggestName, toSend } from './settings';
import styles from './TournamentsPage.module.css';
import { WhoIsHere } from './WhoIsHere';

export function NewTournamentForm({ update, onCancel }: { update: CoachUpdate; onCancel?(): void }) {
  const { id: club, members } = update.club;
  const heading = useFocusOnMount<HTMLHeadingElement>();
  const id = useMemo(drawId, []);
  const name = useMemo(() => suggestName(update.tournaments.map((other) => other.name)), []);
  // Only what the coach has changed is kept, so that the rest follows members who join meanwhile.
  const changes = useSignal<Partial<TournamentSettings>>({});
  const ticks = useSignal<ReadonlyMap<PlayerId, Attendance>>(new Map());
  const command = useCommand();
  useDoubleTapGuard();

  const people = listPeople(members, ({ id, is_coach }) => ticks.value.get(id) ?? (is_coach ? undefined : 'present'));
  const ticked = new Set(people.filter(({ attendance }) => attendance === 'present').map((person) => person.id));
  const settings = { ...defaultSettings(name, ticked.size), ...changes.value };

  function tick({ players, attendance }: Change): void {
    ticks.value = new Map([...ticks.value, ...players.map((player) => [player, attendance] as const)]);
  }

  async function create(event: Event): Promise<void> {
    event.preventDefault();
    const players = members.map((member) => member.id).filter((player) => ticked.has(player));
    const tournament = { id, settings: toSend(settings), players };
    const isMade = await command.run((token) => withRetries(() => createTournament(club, tournament, token)));
    if (isMade) go(routes.tournament.link({ club, id }));
  }

  return (
    <form class={classes('card', styles.form)} aria-labelledby="new-tournament" onSubmit={create}>
      <h2 id="new-tournament" ref={heading} tabIndex={-1}>
        {t.tournamentForm.newTournament}
      </h2>
      <SettingsFields
        settings={settings}
        members={members}
        players={ticked.size}
        roundsStarted={0}
        onChange={(part) => {
          changes.value = { ...changes.value, ...part };
        }}
      />
      <WhoIsHere people={people} online={update.here} entersMembers isOpen={false} onChange={tick} />
      <div class={styles.submit}>
        <Refusal message={command.error} />
        <div class="button-row">
          <button type="submit" class="button primary" aria-disabled={command.isBusy}>
            {t.tournamentForm.create}
          </button>
          {onCancel && (
            <button type="button" class="button" onClick={onCancel}>
              {t.cancel}
            </button>
          )}
        </div>
      </div>
    </form>
  );
}
