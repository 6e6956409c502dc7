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

export interface Property {
    type?: string;
    $ref?: string;
    description?: string;
    items?: Property;
    additionalProperties?: Property;
}

export type Properties = Record<string, Property>;

export interface Schema {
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
    return JSON.parse(
        await new ComponentProvider({ components, name: "karmada", dirname: join(__dirname, "..") }).getSchema(),
    );
}
