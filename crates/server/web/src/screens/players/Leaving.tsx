// Sharing this device and signing out of it; downloading one's data and being deleted.

import { useSignal } from '@preact/signals';
import { Download, LogOut, Trash2 } from 'lucide-preact';
import type { Answer } from '../../api/answer';
import { unreachable } from '../../api/http';
import { deleteMe, exportMe, fetchCredentials, shareDevice, signOutOfDevice } from '../../api/players';
import type { CredentialList, Me } from '../../api/protocol';
import { useAnswer } from '../../api/use-answer';
import { t } from '../../i18n';
import { stopPush } from '../../live/push';
import { player } from '../../player/current';
import { syncFor } from '../../player/keep-in-sync';
import { displayName } from '../../player/name';
import { redirect } from '../../routing/router';
import { routes } from '../../routing/routes';
import { storageOf } from '../../storage/safe-storage';
import { announce } from '../../ui/announce';
import { Refusal } from '../../ui/Refusal';
import { saveFile } from '../../ui/save-file';
import { useAction } from '../../ui/use-action';
import { Confirm, Section, Switch } from './profile-parts';
import { PictureDialog } from './SecretPictureSection';

interface Props {
  me: Me;
  token: string;
}

async function leaveNothingBehind(playerId: string, announcement: string): Promise<void> {
  redirect(routes.home.link());
  player.removeFromDevice(playerId);
  storageOf(playerId).clear();
  announce(announcement);
  await stopPush(playerId);
}

/** What is still to be sent goes first, since nothing stays here afterwards. */
async function signOut(me: Me, token: string): Promise<Answer<unknown>> {
  if (!(await syncFor(me.id, token).send())) return { ok: false, why: unreachable() };
  const answer = await signOutOfDevice(token);
  if (answer.ok || answer.why.code !== 'limited') return answer;
  return { ok: false, why: { ...answer.why, message: t.profile.device.signOut.lastWayIn } };
}

/** A limited token cannot see whether there is a link. */
function WayBack({ me, token }: Props) {
  const answer = useAnswer<CredentialList | undefined>(
    async () => (me.is_limited ? { ok: true, value: undefined } : fetchCredentials(token)),
    token,
  );
  const links = answer?.ok ? answer.value?.credentials.filter(({ kind }) => kind === 'link') : undefined;
  const { signOut } = t.profile.device;
  return (
    <p class={links?.length === 0 ? 'error' : undefined} aria-live="polite">
      {links?.length === 0 ? signOut.hasNoLink : signOut.needsLink}
    </p>
  );
}

export function DeviceSection({ me, token }: Props) {
  const dialog = useSignal<'signOut' | 'picture' | undefined>(undefined);
  const close = () => (dialog.value = undefined);
  const { is_shared: isShared = false, players = [] } = player.device.value ?? {};
  const { device } = t.profile;

  async function share(isOn: boolean): Promise<Answer<unknown>> {
    const answer = await shareDevice(isOn, token);
    if (answer.ok) player.receiveDevice(answer.value);
    if (answer.ok && isOn && !me.has_picture) dialog.value = 'picture';
    return answer;
  }

  return (
    <Section title={device.title}>
      {players.length < 2 && !me.is_limited && <Switch label={device.shared} isOn={isShared} onChange={share} />}
      <p class="muted">{isShared ? device.asks : device.remembers}</p>
      {isShared && !me.is_limited && <p class="caution">{t.who.lastChance}</p>}
      <button type="button" class="button" onClick={() => (dialog.value = 'signOut')}>
        <LogOut />
        {device.signOut.label}
      </button>
      {dialog.value === 'picture' && <PictureDialog me={me} onSaved={close} onClose={close} />}
      {dialog.value === 'signOut' && (
        <Confirm
          title={device.signOut.title}
          label={device.signOut.label}
          action={() => signOut(me, token)}
          onDone={() => leaveNothingBehind(me.id, device.signOut.done)}
          onClose={close}
        >
          <p>{device.signOut.text}</p>
          <WayBack me={me} token={token} />
          {isShared && (
            <>
              <p>{device.signOut.handOn}</p>
              <button type="button" class="button" onClick={() => player.leave()}>
                {t.playing.notMe}
              </button>
            </>
          )}
        </Confirm>
      )}
    </Section>
  );
}

const saveAsFile = (data: unknown) =>
  saveFile(new Blob([JSON.stringify(data, undefined, 2)], { type: 'application/json' }), 'touchmove-player.json');

export function MyData({ me, token }: Props) {
  const isDeleting = useSignal(false);
  const { run, error } = useAction();
  const { data } = t.profile;
  return (
    <Section title={data.title}>
      <div class="button-row">
        <button type="button" class="button" onClick={() => run(() => exportMe(token), saveAsFile)}>
          <Download />
          {data.download}
        </button>
        <button type="button" class="button" onClick={() => (isDeleting.value = true)}>
          <Trash2 />
          {data.delete}
        </button>
      </div>
      <Refusal message={error.value} />
      {isDeleting.value && (
        <Confirm
          title={data.confirm(displayName(me))}
          label={data.deleteForGood}
          action={() => deleteMe(token)}
          onDone={() => leaveNothingBehind(me.id, data.deleted)}
          onClose={() => (isDeleting.value = false)}
        >
          <p>{data.consequences}</p>
        </Confirm>
      )}
    </Section>
  );
}
