import './terms.css';

export function DefinitionList({ rows, class: kind }: { rows: [string, string][]; class: string }) {
  return (
    <dl class={kind}>
      {rows.map(([term, meaning]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
