import { useLocation, useNavigate } from "react-router";

const PARAMETER = "view";

/** The viewer is a parameter of the page beneath it, so it has a URL and Back closes it. */
export function useViewing() {
  const { search, state } = useLocation();
  const navigate = useNavigate();

  function searchFor(id?: number) {
    const params = new URLSearchParams(search);
    if (id === undefined) params.delete(PARAMETER);
    else params.set(PARAMETER, String(id));
    return { search: params.toString() };
  }

  const replaceWith = (id?: number) =>
    navigate(searchFor(id), { replace: true, preventScrollReset: true, state: id && state });

  return {
    viewedId: Number(new URLSearchParams(search).get(PARAMETER)) || null,
    linkTo: (id: number) => ({
      to: searchFor(id),
      state: { fromGrid: true },
      preventScrollReset: true,
    }),
    stepTo: (id: number) => replaceWith(id),
    // Someone who came by a pasted link has no grid to go back to.
    close: () => (state?.fromGrid ? navigate(-1) : replaceWith()),
  };
}
