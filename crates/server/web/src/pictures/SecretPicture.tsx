// A picture, by its id.

import { Frame } from './Frame';

export function SecretPicture({ size = 48 }: { id: string; size?: number }) {
  return (
    <Frame size={size}>
      <circle r="40" fill="#f6c85f" />
    </Frame>
  );
}
