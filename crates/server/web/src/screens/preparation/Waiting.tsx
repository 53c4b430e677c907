import { t } from '../../i18n';

/** Says why there is nothing to show yet. */
export function Waiting({ message }: { message: string | undefined }) {
  return (
    <p class={message ? 'error' : 'muted'} role="status">
      {message ?? t.loading}
    </p>
  );
}
