// The toolbar's two buttons that step through a game with variations.

import { ChevronLeft, ChevronRight } from 'lucide-preact';
import { t } from '../i18n';
import { IconButton } from '../ui/IconButton';
import { type Step, stepBy } from './steps';

export function StepButtons({ current, onChoose }: { current: Step; onChoose(step: Step): void }) {
  return (
    <>
      <IconButton
        icon={ChevronLeft}
        label={t.moves.previous}
        dimmed={!current.previous}
        onClick={() => onChoose(stepBy(current, -1))}
      />
      <IconButton
        icon={ChevronRight}
        label={t.moves.next}
        dimmed={!current.choices.length}
        onClick={() => onChoose(stepBy(current, 1))}
      />
    </>
  );
}
