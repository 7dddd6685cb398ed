/** The build writes this ahead of sw.js: the page's stamp, and each file's integrity hash. */
declare const BUILD: {
  stamp: string;
  noPage: Record<string, string>;
  files: Record<string, string>;
};
