import js from "@eslint/js";
import typescript from "typescript-eslint";

/** The shared folders of components/. Each may import only from those before it. */
const SHARED =
    "inputs validation network cluster workarounds provider resources karmada arguments workloads pki client scheduling delivery".split(
        " ",
    );
/** A component's folder may import from the shared folders, and from no other component. */
const COMPONENTS = ["control-plane", "member", "estimator", "access", "propagation", "application"];
/** The folders inside control-plane/. Each may import only from those before it, and from no file beside them. */
const PLANE = ["parts", "exposure", "lifecycle", "etcd", "bootstrap", "takeover", "restore"];

function forbidImports(folder, paths) {
    const regex = `^(${["(\\.\\./)+index$", ...paths].join("|")})`;
    return {
        files: [`components/${folder}/**`],
        rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message: "Imports run one way." }] }] },
    };
}

const fromFolders = (folders) => folders.map((folder) => `(\\.\\./)+${folder}/`);

const importsRunOneWay = [
    ...SHARED.map((folder, index) => forbidImports(folder, fromFolders([...SHARED.slice(index + 1), ...COMPONENTS]))),
    ...COMPONENTS.map((folder) => forbidImports(folder, fromFolders(COMPONENTS))),
    ...PLANE.map((folder, index) =>
        forbidImports(`control-plane/${folder}`, [
            ...fromFolders([...PLANE.slice(index + 1), ...COMPONENTS]),
            "\\.\\./[\\w-]+$",
        ]),
    ),
];

export default typescript.config(
    { ignores: ["dist/", "**/node_modules/"] },
    js.configs.recommended,
    typescript.configs.recommended,
    {
        files: ["index.ts", "stack*.ts", "components/**", "scripts/*.ts"],
        rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
    },
    ...importsRunOneWay,
    // Tests read Kubernetes objects of every kind as plain JSON.
    { files: ["tests/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
);
