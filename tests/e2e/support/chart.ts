import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "./cleanup";

/** Writes a Helm chart that renders the given objects, and returns its folder. */
export function chartOf(...objects: object[]): string {
    const folder = temporaryFolder();
    mkdirSync(join(folder, "templates"));
    writeFileSync(join(folder, "Chart.yaml"), JSON.stringify({ apiVersion: "v2", name: "app", version: "1.0.0" }));
    objects.forEach((object, index) =>
        writeFileSync(join(folder, `templates/${index}.yaml`), JSON.stringify(object, null, 1)),
    );
    return folder;
}
