import { useQuery } from "@tanstack/react-query";
import { I18nProvider } from "react-aria-components";
import { Outlet, ScrollRestoration } from "react-router";
import { MeContext, meQuery } from "@/accounts/queries";
import { Loaded } from "@/design/states";
import { Toasts } from "@/design/toasts";
import { AddingProvider } from "@/library/adding/AddingProvider";
import { UploadActivity } from "@/library/adding/UploadActivity";
import { IndexingActivity, ModelBanner } from "@/search/readiness";
import { ImportActivity } from "@/transfer/ImportActivity";
import { Header } from "./Header";
import styles from "./Shell.module.css";

export function Shell() {
  return (
    <I18nProvider locale="en-US">
      <Loaded query={useQuery(meQuery)}>
        {(me) => (
          <MeContext value={me}>
            <AddingProvider>
              <a href="#content" className={`button ${styles.skip}`}>
                Skip to content
              </a>
              <Header />
              <ModelBanner />
              <main id="content" className={styles.content}>
                <Outlet />
              </main>
              <aside aria-label="Activity" className={`stack tight ${styles.activity}`}>
                <IndexingActivity />
                <ImportActivity />
                <UploadActivity />
              </aside>
            </AddingProvider>
          </MeContext>
        )}
      </Loaded>
      <Toasts />
      <ScrollRestoration />
    </I18nProvider>
  );
}
