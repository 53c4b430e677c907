// Says why a game could not be started, and scrolls that into view.

import { useEffect, useRef } from 'preact/hooks';

export function StartError({ message }: { message: string }) {
  const element = useRef<HTMLParagraphElement>(null);
  useEffect(() => void element.current?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <p ref={element} class="error" role="alert">
      {message}
    </p>
  );
}
