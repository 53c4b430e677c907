// The top of every screen: a link home, who is playing, and the settings for language, sound and theme.

import { Languages, Moon, Sun, UserRound, Volume2, VolumeX } from 'lucide-preact';
import { canLoadPage } from '../api/http';
import { poll, RETRY_DELAY_MS } from '../api/retry';
import { LANGUAGES, language, saveLanguage, t } from '../i18n';
import { me, player } from '../player/current';
import { route } from '../routing/router';
import { routes } from '../routing/routes';
import { soundOn } from '../storage/preferences';
import { classes } from './classes';
import styles from './Header.module.css';
import { IconButton } from './IconButton';
import { isDark, toggleTheme } from './theme';
import { WhoIsPlaying } from './WhoIsPlaying';

export function toggleSound(): void {
  soundOn.value = !soundOn.value;
}

function chooseLanguage(code: string): void {
  saveLanguage(code);
  poll({
    request: canLoadPage,
    onResult(isUp) {
      if (isUp) location.reload();
    },
    nextDelayMs: (isUp) => (isUp ? undefined : RETRY_DELAY_MS),
  });
}

function LanguagePicker() {
  return (
    <span class={classes('icon-button', styles.language)} title={t.settings.language}>
      <select aria-label={t.settings.language} onChange={(event) => chooseLanguage(event.currentTarget.value)}>
        {Object.entries(LANGUAGES).map(([code, { name }]) => (
          <option key={code} value={code} lang={code} selected={code === language}>
            {name}
          </option>
        ))}
      </select>
      <Languages />
    </span>
  );
}

/** For somebody whose player was made on another device, and who has a code to type. */
function SignInLink() {
  if (me.value || player.isAsking.value || route.value.name === 'who') return null;
  return (
    <a class="icon-button" href={routes.who.link()} aria-label={t.playing.signIn} title={t.playing.signIn}>
      <UserRound />
    </a>
  );
}

export function Header() {
  return (
    <header class={styles.header} data-has-player={me.value ? '' : undefined}>
      <a class={styles.brand} href={routes.home.link()} aria-label={t.product}>
        <img src="icon.svg" alt="" width={30} height={30} />
        <span>{t.product}</span>
      </a>
      <WhoIsPlaying />
      <SignInLink />
      <LanguagePicker />
      <IconButton
        icon={soundOn.value ? Volume2 : VolumeX}
        label={t.settings.sound}
        pressed={soundOn.value}
        onClick={toggleSound}
      />
      <IconButton
        icon={isDark.value ? Moon : Sun}
        label={t.settings.dark}
        pressed={isDark.value}
        onClick={toggleTheme}
      />
    </header>
  );
}
