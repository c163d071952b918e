import type { ComponentType, VNode } from "preact";
import { useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { chosenLanguage, language, words } from "../common/language/language.ts";
import { useObservable } from "../common/observable.ts";
import { route, type ScreenProps } from "../common/route.ts";
import { LiveRegion } from "../common/ui/announce.tsx";
import { Screen } from "../common/ui/screen.tsx";
import { Loading, Problem, ReloadButton } from "../common/ui/states.tsx";
import { theme } from "../common/ui/theme.ts";
import { Toast } from "../common/ui/toast.tsx";
import { appText } from "../common/ui/words.ts";
import { Notices } from "./notices.tsx";
import { SCREENS } from "./screens.ts";

const SETTLING_MS = 1000;
let screenLoaded: () => void;
/** Work that would compete with the first screen, for the network or the processor, waits for this. */
export const firstScreenSettled = new Promise<void>((resolve) => {
  screenLoaded = () => setTimeout(resolve, SETTLING_MS);
});

export function App(): VNode {
  const [name = "", ...path] = useObservable(route);
  const chosenTheme = useObservable(theme);
  useObservable(chosenLanguage);
  const lang = language();

  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang, dir: lang === "fa" ? "rtl" : "ltr" });
    document.documentElement.dataset.theme = chosenTheme;
  }, [lang, chosenTheme]);

  return (
    <>
      <Notices />
      <LazyScreen key={name} name={name} path={path} />
      <Toast />
      <LiveRegion />
    </>
  );
}

function LazyScreen({ name, path }: { name: string } & ScreenProps): VNode {
  const t = words(appText);
  const [loaded, setLoaded] = useState<{ Component: ComponentType<ScreenProps> } | "failed" | null>(null);
  const [crash] = useErrorBoundary(reportError);
  const load = Object.hasOwn(SCREENS, name) ? SCREENS[name] : undefined;

  useLayoutEffect(() => {
    const loading = load?.().then(
      (Component) => setLoaded({ Component }),
      () => setLoaded("failed"),
    );
    void Promise.resolve(loading).then(screenLoaded);
  }, [load]);

  if (load === undefined) {
    return (
      <Screen title={t.notFound}>
        <Problem>{t.notFoundHelp}</Problem>
      </Screen>
    );
  }
  if (crash || loaded === "failed") {
    return (
      <Screen title={t.couldNotOpen}>
        <Problem>{crash ? t.crashed : t.notLoaded}</Problem>
        <ReloadButton />
      </Screen>
    );
  }
  return loaded === null ? <Loading /> : <loaded.Component path={path} />;
}
