import type { ComponentType } from "react";
import { createBrowserRouter } from "react-router";
import { Loading } from "@/design/states";
import { CrashPage, NotFoundPage } from "./errorPages";
import { Shell } from "./Shell";

function page(path: string, load: () => Promise<{ default: ComponentType }>) {
  return { path, lazy: async () => ({ Component: (await load()).default }) };
}

export const router = createBrowserRouter([
  {
    Component: Shell,
    ErrorBoundary: CrashPage,
    children: [
      {
        ErrorBoundary: CrashPage,
        HydrateFallback: Loading,
        children: [
          page("/", () => import("@/library/LibraryPage")),
          page("/collections", () => import("@/library/collections/CollectionsPage")),
          page("/collections/:id", () => import("@/library/collections/CollectionPage")),
          page("/words", () => import("@/attributes/WordsPage")),
          page("/words/:id", () => import("@/attributes/WordPage")),
          page("/search", () => import("@/search/StartPage")),
          page("/search/:id", () => import("@/search/SearchPage")),
          page("/for-you", () => import("@/profiles/FeedPage")),
          page("/tags", () => import("@/tagging/TagsPage")),
          page("/tag", () => import("@/tagging/TagPage")),
          page("/people", () => import("@/profiles/PeoplePage")),
          page("/people/:username", () => import("@/profiles/ProfilePage")),
          page("/places", () => import("@/places/PlacesPage")),
          page("/places/:id", () => import("@/places/PlacePage")),
          page("/settings", () => import("@/accounts/SettingsPage")),
          { path: "*", Component: NotFoundPage },
        ],
      },
    ],
  },
]);
