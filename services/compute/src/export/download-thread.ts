import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { writeZip } from "@commissure/formats/writers/zip";
import { type ConnectionSettings, connect, type Database } from "@commissure/graph-db/database";
import { arrayFiles } from "./arrays.ts";
import { bundleFiles } from "./bundle.ts";
import type { DownloadOrder } from "./download.ts";
import { folderFiles, participantTable } from "./folder.ts";
import { brainNetFiles, graphmlOf } from "./network-files.ts";
import { portSink } from "./port-sink.ts";
import { openSource } from "./source.ts";
import { writeTar } from "./tar.ts";

/** Writes one download to the thread that started this one, as fast as the client reads it. */

async function write(db: Database, order: DownloadOrder, sink: WritableStream<Uint8Array>): Promise<void> {
  switch (order.type) {
    case "folder":
      return (order.archive === "tar" ? writeTar : writeZip)(
        folderFiles(await openSource(db, order), order.format),
        sink,
      );
    case "participants":
      return new Blob([await participantTable(await openSource(db, order))]).stream().pipeTo(sink);
    case "arrays":
      return writeZip(arrayFiles(await openSource(db, order)), sink);
    case "bundle":
      return writeZip(bundleFiles(db, order.run, order.individuals), sink, { compress: true });
    case "brainnet":
      return writeZip(brainNetFiles(db, order.network), sink, { compress: true });
    case "graphml":
      return new Blob([await graphmlOf(db, order.network)]).stream().pipeTo(sink);
  }
}

const { database, order }: { database: ConnectionSettings; order: DownloadOrder } = workerData;
const db = connect(database);
const port = parentPort as MessagePort;
await write(db, order, portSink(port)).finally(db.close);
port.postMessage(null);
