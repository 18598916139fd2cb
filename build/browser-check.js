/* oxlint-disable no-var, no-unused-vars -- It has to run where nothing else does, so it is written in ES5. */
(function () {
  var page = document.documentElement;
  var ACCEPTED = 'turnlab.browser-accepted';

  function passes(test) {
    try {
      return Boolean(test());
    } catch (missing) {
      return false;
    }
  }

  // Our content policy forbids trying out syntax. Every browser that has these has the syntax and module workers too.
  function canRun() {
    var hasModules = 'noModule' in document.createElement('script');
    var hasArrays = [].toSorted && [].toReversed && [].toSpliced && [].findLast && [].at;
    var hasRest = Object.hasOwn && window.structuredClone && window.Worker && window.HTMLDialogElement;
    return hasModules && hasArrays && hasRest && new RegExp('(?<=a)b').test('ab');
  }

  // Without these the layout is off, or a lesson's tests cannot run, but much of the rest works.
  function hasEverything() {
    var hasColours = CSS.supports('color', 'color-mix(in srgb, red, blue)');
    return window.WebAssembly && hasColours && CSS.supports('selector(:has(a))');
  }

  function wasAccepted() {
    return sessionStorage.getItem(ACCEPTED);
  }

  function onFailure(event) {
    var error = event.error || event.reason || {};
    var isStarting = document.getElementById('not-started');
    if (isStarting && error.name === 'SyntaxError' && !/JSON/.test(error.message))
      page.setAttribute('data-browser', 'unable');
  }

  if (!passes(canRun)) return page.setAttribute('data-browser', 'unable');
  if (!passes(hasEverything) && !passes(wasAccepted)) page.setAttribute('data-browser', 'partly');
  addEventListener('error', onFailure);
  addEventListener('unhandledrejection', onFailure);
  document.querySelector('#old-browser button').onclick = function () {
    page.removeAttribute('data-browser');
    passes(function () {
      sessionStorage.setItem(ACCEPTED, '1');
    });
  };
})();
