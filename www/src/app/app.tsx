import type { ComponentType, VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { appText } from "../text/app.ts";
import { chosenLanguage, language, words } from "../text/language.ts";
import { LiveRegion } from "../ui/announce.tsx";
import { Screen } from "../ui/screen.tsx";
import { Loading, Problem } from "../ui/states.tsx";
import { Toast } from "../ui/toast.tsx";
import { Notices } from "./notices.tsx";
import { useObservable } from "./observable.ts";
import { route } from "./route.ts";
import { SCREENS, type ScreenProps } from "./screens.ts";
import { theme } from "./theme.ts";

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

  useEffect(() => {
    load?.().then(
      (Component) => setLoaded({ Component }),
      () => setLoaded("failed"),
    );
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
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {t.reload}
        </button>
      </Screen>
    );
  }
  return loaded === null ? <Loading /> : <loaded.Component path={path} />;
}
