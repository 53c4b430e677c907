// A list of terms and their meanings, such as keys and what they do.

import styles from './DefinitionList.module.css';

export function DefinitionList({ rows, variant }: { rows: [string, string][]; variant: 'keys' | 'hashes' }) {
  return (
    <dl class={styles[variant]}>
      {rows.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
