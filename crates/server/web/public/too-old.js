// Shows a translated notice in a browser that is too old for the page. This file must stay ES5, for any browser to run.

(function () {
  function showTooOldNotice() {
    var app = document.getElementById('app');
    if (!app || app.firstChild) return;
    document.body.removeChild(app);
    var preferredTags = [chosenLanguage()].concat(navigator.languages || [navigator.language], 'en');
    var notices = preferredTags.map(function (tag) {
      return document.getElementById('too-old-' + String(tag).toLowerCase().split('-')[0]);
    });
    var notice = notices.filter(Boolean)[0];
    if (notice) notice.removeAttribute('hidden');
  }

  function chosenLanguage() {
    try {
      return JSON.parse(localStorage.getItem('touchmove.language') || 'null');
    } catch (_) {
      return null;
    }
  }

  // Listener signals and `aspect-ratio` both arrived in the versions that src/compat/browsers.ts names.
  function isNewEnough() {
    var readsSignal = false;
    var options = Object.defineProperty({}, 'signal', {
      get: function () {
        readsSignal = true;
        return undefined;
      },
    });
    window.addEventListener('test', showTooOldNotice, options);
    return readsSignal && window.CSS && CSS.supports('aspect-ratio', '1');
  }

  if (!isNewEnough()) showTooOldNotice();
  window.addEventListener('error', function (event) {
    var isOurs = String(event.filename).indexOf('/assets/') >= 0;
    if (isOurs && event.error instanceof SyntaxError) showTooOldNotice();
  });
})();
