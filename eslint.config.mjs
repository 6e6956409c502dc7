import js from "@eslint/js";
import typescript from "typescript-eslint";

/** The folders of components/. Each may import only from those before it. */
const LAYERS = [
    "inputs",
    "validation",
    "network",
    "releases",
    "arguments",
    "provider",
    "workloads",
    "pki",
    "parts",
    "exposure",
    "guards",
    "etcd",
    "inner",
    "control-plane",
    "members",
];

const importsRunOneWay = LAYERS.slice(0, -1).map((layer, index) => {
    const group = ["../../index", ...LAYERS.slice(index + 1).map((later) => `../${later}/*`)];
    return {
        files: [`components/${layer}/**`],
        rules: { "no-restricted-imports": ["error", { patterns: [{ group, message: "Imports run one way." }] }] },
    };
});

export default typescript.config(
    { ignores: ["dist/", "**/node_modules/"] },
    js.configs.recommended,
    typescript.configs.recommended,
    {
        files: ["index.ts", "stack.ts", "components/**", "scripts/*.ts"],
        rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
    },
    ...importsRunOneWay,
    // Tests read Kubernetes objects of every kind as plain JSON.
    { files: ["tests/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
);
