// Installs the service worker. Only the site's main page calls this; the element never does.

/** The service worker downloads the whole site, so it waits for a first result or for this long. */
const DELAY_MS = { afterLoad: 10_000, afterResult: 2000 };

function waitUntilIdle(): Promise<unknown> {
  return new Promise((resolve) => {
    setTimeout(resolve, DELAY_MS.afterLoad);
    addEventListener("publius-result", () => setTimeout(resolve, DELAY_MS.afterResult), { once: true });
  });
}

/** Switches to a waiting release, unless the visitor has started to use the page. */
function offerUpdate({ waiting }: ServiceWorkerRegistration): void {
  if (!navigator.userActivation.hasBeenActive) waiting?.postMessage("activate");
}

export async function registerServiceWorker(siteUrl: URL): Promise<void> {
  const scriptUrl = new URL("service-worker.js", siteUrl).href;
  try {
    const container = navigator.serviceWorker;
    if (container.controller?.scriptURL === scriptUrl) {
      // This page's scripts belong to the release whose cache has just been deleted.
      container.addEventListener("controllerchange", () => location.reload());
    } else {
      if (Reflect.get(navigator, "connection")?.saveData) return;
      await waitUntilIdle();
    }
    const registration = await container.register(scriptUrl);
    const watchInstallation = (): void =>
      registration.installing?.addEventListener("statechange", () => offerUpdate(registration));
    registration.addEventListener("updatefound", watchInstallation);
    watchInstallation();
    offerUpdate(registration);
  } catch {
    // Plain HTTP, a sandboxed frame or a private window has no service workers. The site then works online only.
  }
}
