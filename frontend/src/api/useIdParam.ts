import { useParams } from "react-router";

/** The id in the page's URL. A malformed one becomes 0, which the API reports as not found. */
export function useIdParam() {
  const { id = "" } = useParams();
  return /^\d{1,15}$/.test(id) ? Number(id) : 0;
}
