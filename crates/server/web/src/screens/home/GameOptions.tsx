import { ChevronDown, SlidersHorizontal } from 'lucide-preact';
import { ClockOptions } from '../../features/setup/ClockOptions';
import { ColorOptions, StartButtons, StartOptions } from '../../features/setup/Options';
import { setup, updateSetup } from '../../features/setup/setup';
import { describeClocks } from '../../features/setup/time-control';
import { t } from '../../i18n';
import { myName } from '../../storage/preferences';
import { NameField } from '../../ui/NameField';

export function GameOptions({ onStart }: { onStart(oneDevice: boolean): void }) {
  const { clock, guestClock, color, start, guestName } = setup.value;
  const summary = [describeClocks(clock, guestClock), t.setup.colorChoices[color], t.setup.startChoices[start]];
  return (
    <details class="options card">
      <summary>
        <SlidersHorizontal />
        <span>
          <strong>{t.setup.title}</strong>
          <span class="soft">{summary.join(' · ')}</span>
        </span>
        <ChevronDown class="chevron" />
      </summary>
      <div class="options-body">
        <ClockOptions />
        <ColorOptions />
        <StartOptions />
        <fieldset class="names">
          <legend>{t.setup.names}</legend>
          <NameField
            label={t.setup.myName}
            value={myName.value}
            onChange={(name) => {
              myName.value = name;
            }}
          />
          <NameField
            label={t.setup.otherName}
            value={guestName}
            onChange={(name) => updateSetup({ guestName: name })}
          />
        </fieldset>
        <StartButtons onStart={onStart} />
      </div>
    </details>
  );
}
