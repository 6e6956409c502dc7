// The package's Pulumi schema, as its plugin serves it and as schema.json holds it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ComponentProvider } from "@pulumi/pulumi/provider/experimental";
import {
    KarmadaAccess,
    KarmadaApplication,
    KarmadaControlPlane,
    KarmadaMember,
    KarmadaPropagation,
    KarmadaSchedulerEstimator,
} from "../index";

const ROOT = join(__dirname, "..");
export const SCHEMA_FILE = join(ROOT, "schema.json");

export interface Property {
    type?: string;
    $ref?: string;
    description?: string;
    plain?: boolean;
    items?: Property;
    additionalProperties?: Property;
}

export type Properties = Record<string, Property>;

export interface Schema {
    language: Record<string, object>;
    resources: Record<
        string,
        { description: string; inputProperties: Properties; requiredInputs?: string[]; properties: Properties }
    >;
    types: Record<
        string,
        {
            description?: string;
            properties?: Properties;
            required?: string[];
            enum?: { value: string; description?: string }[];
        }
    >;
}

/** Returns the schema that Pulumi derives from the TypeScript sources and uses to generate SDKs for other languages. */
export async function readSchema(): Promise<Schema> {
    const components = [
        KarmadaControlPlane,
        KarmadaMember,
        KarmadaSchedulerEstimator,
        KarmadaAccess,
        KarmadaApplication,
        KarmadaPropagation,
    ];
    // The plugin takes its name and its namespace from the name in package.json.
    const provider = new ComponentProvider({ components, name: "karmada", namespace: "karmada-pulumi", dirname: ROOT });
    return JSON.parse(await provider.getSchema());
}

/**
 * Returns the text of schema.json: the plugin's schema, and the metadata that Pulumi's registry asks for. The SDKs have the
 * names that `pulumi package add` derives from the namespace, so that one program compiles with an SDK from either schema.
 */
export function renderSchema({ language, resources, types, ...identity }: Schema): string {
    const { keywords, license } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
    const schema = {
        ...identity,
        displayName: "Karmada",
        keywords: [...keywords, "category/infrastructure", "kind/component"],
        license,
        language: {
            ...language,
            go: { ...language.go, importBasePath: "github.com/karmada-pulumi/pulumi-karmada/sdk/go/karmada" },
            java: { ...language.java, basePackage: "com.karmadapulumi" },
            python: { ...language.python, packageName: "karmada_pulumi_karmada" },
        },
        resources,
        types,
    };
    return `${JSON.stringify(schema, null, 2)}\n`;
}
