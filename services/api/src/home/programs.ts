/** What the command line needs to set up the managed database before it starts a server. */
export {
  download,
  isDownloaded,
  missingPrograms,
} from "@commissure/graph-db/server/distribution";
