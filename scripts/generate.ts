// This script writes schema.json and docs/reference.md from the sources. Run it with `npm run reference`.
import { writeFileSync } from "node:fs";
import { REFERENCE_FILE, renderReference } from "./reference";
import { readSchema, renderSchema, SCHEMA_FILE } from "./schema";

void readSchema().then(async (schema) => {
    writeFileSync(SCHEMA_FILE, renderSchema(schema));
    writeFileSync(REFERENCE_FILE, await renderReference(schema));
});
