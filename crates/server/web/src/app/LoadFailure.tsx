// Shown when a page cannot be loaded: the server is out of reach, or was upgraded and no longer has the old files.
// Only a reload fixes that (see `pages.ts`).

import { useEffect } from 'preact/hooks';
import { canLoadPage } from '../api/http';
import { poll, RETRY_DELAY_MS } from '../api/retry';
import { LANGUAGES, language } from '../i18n';
import { browserStorage, tabStorage } from '../storage/safe-storage';
import { classes } from '../ui/classes';
import noticeStyles from '../ui/Notice.module.css';
import { useFocusOnMount, useTitle } from '../ui/page';
import { hasShownPage } from './view';

/** Reloads as soon as the server answers, unless that would lose unsaved data or cause a reload loop. */
function useReloadWhenServerIsUp(): void {
  useEffect(() => {
    // If the very first load failed while the server was up, a reload would only fail again.
    let wouldReloadHelp = hasShownPage.peek();
    const mayReload = () => wouldReloadHelp && !browserStorage.hasUnsaved && !tabStorage.hasUnsaved;
    return poll({
      request: canLoadPage,
      onResult(isUp) {
        if (!isUp) wouldReloadHelp = true;
        else if (mayReload()) location.reload();
      },
      nextDelayMs: (isUp) => (isUp && mayReload() ? undefined : RETRY_DELAY_MS),
    });
  }, []);
}

async function retry(): Promise<void> {
  if (await canLoadPage()) location.reload();
}

export function LoadFailure() {
  const messages = LANGUAGES[language].loadFailure;
  const heading = useFocusOnMount<HTMLHeadingElement>();
  useTitle(messages.title);
  useReloadWhenServerIsUp();
  return (
    <main class={classes('card', noticeStyles.notice)}>
      <h1 ref={heading} tabIndex={-1}>
        {messages.title}
      </h1>
      <p class="muted">{messages.text}</p>
      <button type="button" class="button primary" onClick={retry}>
        {messages.retry}
      </button>
      {hasShownPage.value && (
        <button type="button" class="button" onClick={() => history.back()}>
          {messages.back}
        </button>
      )}
    </main>
  );
}
