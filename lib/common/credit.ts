/** A body of data that a result drew on. */
export interface Credit {
  name: string;
  licence: string;
  url?: string;
}
