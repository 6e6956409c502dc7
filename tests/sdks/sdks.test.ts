// Generates an SDK for each language from schema.json, and compiles it with that language's example. These tests need no
// cluster. They need Go, a JDK with Maven, Python, and access to the package registries of those languages.
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cleanUp, temporaryFolder } from "../e2e/support/cleanup";
import { run } from "../e2e/support/command";
import { repository } from "../e2e/support/project";

/** The folder in which `pulumi package add` puts the SDK. */
const SDK = "sdks/karmada-pulumi-karmada";

const LANGUAGES = [
    { language: "go", program: "main.go", prepare: "go mod tidy", compile: "go vet . && go build -o /dev/null" },
    { language: "java", program: "src/main/java/example/App.java", compile: "mvn --batch-mode --quiet compile" },
    {
        language: "python",
        program: "__main__.py",
        prepare: `python3 -m venv venv && venv/bin/pip install mypy -r requirements.txt ./${SDK}`,
        compile: `venv/bin/python -c "import karmada_pulumi_karmada" && venv/bin/mypy __main__.py`,
    },
];

// With the flags of tests/sandbox/tools.sh, Go finds much of what it needs in its build cache.
const env = { CGO_ENABLED: "0", GOFLAGS: "-mod=mod -gcflags=all=-dwarf=false", GOWORK: "off" };
const inFolder = (folder: string, script: string) => run(["env", `--chdir=${folder}`, "sh", "-ec", script], { env });

describe("the SDK", function () {
    this.timeout(20 * 60_000);
    let generator: string;

    before(async () => {
        const folder = temporaryFolder();
        cpSync(join(__dirname, "generate.go"), join(folder, "main.go"));
        // Java's generator decides the version of the others, because it compiles only with the Pulumi that it requires.
        await inFolder(folder, "go mod init generate; go get github.com/pulumi/pulumi-java@v1.30.0; go build");
        generator = join(folder, "generate");
    });
    after(() => cleanUp());

    for (const { language, program, prepare = "", compile } of LANGUAGES) {
        it(`for ${language} compiles with the example, and not with a misspelt argument`, async () => {
            const project = temporaryFolder();
            cpSync(join(repository, "examples", language), project, { recursive: true });
            await run([generator, join(repository, "schema.json"), language, join(project, SDK)]);
            await inFolder(project, prepare);
            await inFolder(project, compile);

            const file = join(project, program);
            writeFileSync(file, readFileSync(file, "utf8").replace(/(?<=[fF])iles(?=[:(=])/, "ilez"));
            await assert.rejects(inFolder(project, compile), /[fF]ilez/);
        });
    }
});
