import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
    { ignores: ["dist/", "**/node_modules/"] },
    js.configs.recommended,
    typescript.configs.recommended,
    {
        files: ["index.ts", "stack.ts", "components/**"],
        rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
    },
    // Tests read Kubernetes objects of every kind as plain JSON.
    { files: ["tests/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
);
