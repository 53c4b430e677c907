// The player's repertoires, and the form for a new one.

import { useSignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { drawId } from '../../../api/draw-id';
import { createRepertoire, listRepertoires } from '../../../api/preparation';
import type { Color, Repertoire } from '../../../api/protocol';
import { PieceIcon } from '../../../board/PieceIcon';
import { t } from '../../../i18n';
import { go } from '../../../routing/router';
import { routes } from '../../../routing/routes';
import { Card, Cards } from '../../../ui/Cards';
import { classes } from '../../../ui/classes';
import { RadioChips } from '../../../ui/RadioChips';
import { SubPage } from '../../../ui/SubPage';
import { useLoaded } from '../hooks';
import styles from '../preparation.module.css';
import { Waiting } from '../Waiting';
import { NameInput, SourceForm } from './SourceForm';

function RepertoireCard({ repertoire: { id, name, color, progress } }: { repertoire: Repertoire }) {
  const text = t.repertoire;
  return (
    <Card
      href={routes.repertoire.link({ id })}
      picture={<PieceIcon class={styles.king} color={color} role="king" />}
      title={name}
      note={`${t.colors[color]} · ${progress ? text.learned(progress.learned, progress.positions) : text.noLines}`}
    >
      {!!progress?.due && <span class={styles.due}>{text.due(progress.due)}</span>}
    </Card>
  );
}

function NewRepertoire() {
  const name = useSignal('');
  const color = useSignal<Color>('white');
  const key = useMemo(drawId, []);
  const text = t.repertoire;
  const defaultName = text.defaultName(color.value);
  const chosenName = name.value.trim() || defaultName;
  return (
    <section class={classes('card', styles.section)}>
      <h2>{text.add}</h2>
      <SourceForm
        name={chosenName}
        label={text.create}
        save={(collection, token) => createRepertoire({ name: chosenName, color: color.value, collection, key }, token)}
        onSaved={({ id }) => go(routes.repertoire.link({ id }))}
      >
        <div class={styles.fields}>
          <RadioChips
            class={styles.pair}
            legend={text.color}
            labels={t.colors}
            value={color.value}
            onChange={(chosen) => (color.value = chosen)}
          />
          <NameInput name={name} example={defaultName} />
        </div>
      </SourceForm>
    </section>
  );
}

export function ListScreen() {
  const { value, why } = useLoaded(listRepertoires, '');
  const text = t.repertoire;
  return (
    <SubPage title={text.title} back={{ href: routes.library.link(), label: t.titles.library }}>
      {!value && <Waiting message={why?.message} />}
      {value?.repertoires.length === 0 && <p class="muted">{text.intro}</p>}
      {!!value?.repertoires.length && (
        <Cards title={text.yours}>
          {value.repertoires.map((repertoire) => (
            <RepertoireCard key={repertoire.id} repertoire={repertoire} />
          ))}
        </Cards>
      )}
      {value && <NewRepertoire />}
    </SubPage>
  );
}
