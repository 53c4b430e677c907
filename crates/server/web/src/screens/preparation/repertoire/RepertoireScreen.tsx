// One repertoire: how much is learned, the ways to drill and to change it, and where games have left it.

import { useSignal } from '@preact/signals';
import { BookOpen, Play } from 'lucide-preact';
import { fetchRepertoire } from '../../../api/preparation';
import type { RepertoireProgress } from '../../../api/protocol';
import { t } from '../../../i18n';
import { formatSpan } from '../../../live/dates';
import { routes } from '../../../routing/routes';
import { classes } from '../../../ui/classes';
import { Loading } from '../../../ui/Loading';
import { Notice } from '../../../ui/Notice';
import { SubPage } from '../../../ui/SubPage';
import { useCollections, useLoaded } from '../hooks';
import styles from '../preparation.module.css';
import { Departures } from './Departures';
import { Manage } from './Manage';

export function describeNextDue({ next_due_at }: RepertoireProgress): string {
  const text = t.repertoire;
  return next_due_at === null ? text.nothingDue : text.nextDue(formatSpan(next_due_at - Date.now()));
}

function Progress({ id, progress }: { id: string; progress: RepertoireProgress }) {
  const { positions, learned, due } = progress;
  const text = t.repertoire;
  return (
    <>
      <meter max={positions} value={learned} aria-label={text.learned(learned, positions)} />
      {!due && learned > 0 && <p class="muted">{describeNextDue(progress)}</p>}
      <div class="button-row">
        {due > 0 && (
          <a class="button primary" href={routes.repertoire.link({ id, view: 'drill' })}>
            <Play />
            {text.practise(due)}
          </a>
        )}
        {learned < positions && (
          <a class={classes('button', !due && 'primary')} href={routes.repertoire.link({ id, view: 'learn' })}>
            <BookOpen />
            {text.learn}
          </a>
        )}
      </div>
    </>
  );
}

export function RepertoireScreen({ id }: { id: string }) {
  const changes = useSignal(0);
  const { value: repertoire, why } = useLoaded((token) => fetchRepertoire(id, token), `${changes.value}`);
  const collections = useCollections(`${changes.value}`) ?? [];
  const text = t.repertoire;
  const list = { href: routes.repertoire.link(), label: text.all };
  if (why?.code === 'not_found')
    return <Notice title={text.title} text={why.message} link={list.href} label={list.label} />;
  if (!repertoire) return <Loading title={text.title} message={why?.message} />;
  const { name, color, progress } = repertoire;
  return (
    <SubPage title={name} back={list}>
      <div class={classes('card', styles.section)}>
        <p>{`${t.colors[color]} · ${progress ? text.learned(progress.learned, progress.positions) : text.noLines}`}</p>
        {progress ? <Progress id={id} progress={progress} /> : <p class="caution">{text.whyNoLines}</p>}
      </div>
      <Manage
        repertoire={repertoire}
        collection={collections.find((it) => it.id === repertoire.collection)}
        onChanged={() => changes.value++}
      />
      {progress && <Departures key={repertoire.collection} repertoire={repertoire} collections={collections} />}
    </SubPage>
  );
}
