import type * as pulumi from "@pulumi/pulumi";
import { dnsLabel, labelValue, qualifiedName } from "../validation/kubernetes";
import { withRule } from "../validation/kubernetes-object";
import { matching, oneOf, text, verbatim } from "../validation/scalars";
import { block, input, map, reject, Schema } from "../validation/shapes";
import { anyValue } from "../validation/any-value";
import { ClusterAffinityArgs, clusterAffinitySchema, someOf } from "./placement";

export const OverrideOperator = {
    /** Adds the value. At a path, it also replaces a value that is there. */
    Add: "add",
    /** Removes what is there. */
    Remove: "remove",
    /** Replaces what is there. */
    Replace: "replace",
} as const;
/** What an overrider does. */
export type OverrideOperator = (typeof OverrideOperator)[keyof typeof OverrideOperator];

export const ImageComponent = {
    /** The host, such as `registry.example.com`. */
    Registry: "Registry",
    /** The part between the host and the tag. */
    Repository: "Repository",
    /** The tag or the digest. */
    Tag: "Tag",
} as const;
/** A part of an image's name. */
export type ImageComponent = (typeof ImageComponent)[keyof typeof ImageComponent];

/** Changes the value at one path of an object. */
export interface PlaintextOverriderArgs {
    /** A JSON pointer, such as `/spec/replicas`. */
    path: string;
    /** What to do at that path. */
    operator: OverrideOperator;
    /** The value for `add` and `replace`. */
    // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Pulumi's schema has no other type for any JSON value.
    value?: any;
}

/** Picks one image of an object. */
export interface ImagePredicateArgs {
    /** A JSON pointer to the image, such as `/spec/template/spec/initContainers/0/image`. */
    path: string;
}

/** Changes one part of the images of an object. */
export interface ImageOverriderArgs {
    /** The image to change. Default: those of all containers, but not of init containers or of a CronJob. */
    predicate?: ImagePredicateArgs;
    /** The part to change. */
    component: ImageComponent;
    /** What to do with that part. `add` appends to it. */
    operator: OverrideOperator;
    /** The text for `add` and `replace`. */
    value?: pulumi.Input<string>;
}

/** Changes the command or the arguments of one container. */
export interface CommandArgsOverriderArgs {
    /** The container's name. */
    containerName: string;
    /** `add` appends the entries, and `remove` takes them out. */
    operator: OverrideOperator;
    /** The entries. */
    value: pulumi.Input<pulumi.Input<string>[]>;
}

/** Changes the labels or the annotations of an object itself, and not those of its pods. */
export interface LabelAnnotationOverriderArgs {
    /** What to do with the keys. `replace` and `remove` skip an object that lacks a key. */
    operator: OverrideOperator;
    /** The keys and their values. `remove` reads only the keys. */
    value: pulumi.Input<Record<string, pulumi.Input<string>>>;
}

/** Changes one value inside a JSON or YAML text. */
export interface PatchOperationArgs {
    /** A JSON pointer into the text. */
    subPath: string;
    /** What to do at that path. */
    operator: OverrideOperator;
    /** The value for `add` and `replace`. */
    // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Pulumi's schema has no other type for any JSON value.
    value?: any;
}

/** Changes a field that holds JSON or YAML text, such as a file in a ConfigMap. Give one of `json` and `yaml`. */
export interface FieldOverriderArgs {
    /** A JSON pointer to the field, such as `/data/config.yaml`. */
    fieldPath: string;
    /** The changes, if the text is JSON. */
    json?: PatchOperationArgs[];
    /** The changes, if the text is YAML. */
    yaml?: PatchOperationArgs[];
}

/** The changes of one rule. Karmada applies them in the order in which they are listed here. */
export interface OverridersArgs {
    /** Changes to images. */
    imageOverrider?: ImageOverriderArgs[];
    /** Changes to containers' commands. */
    commandOverrider?: CommandArgsOverriderArgs[];
    /** Changes to containers' arguments. */
    argsOverrider?: CommandArgsOverriderArgs[];
    /** Changes to labels. */
    labelsOverrider?: LabelAnnotationOverriderArgs[];
    /** Changes to annotations. */
    annotationsOverrider?: LabelAnnotationOverriderArgs[];
    /** Changes inside JSON or YAML text. */
    fieldOverrider?: FieldOverriderArgs[];
    /** Changes at any path. */
    plaintext?: PlaintextOverriderArgs[];
}

/** Selects the objects that meet every condition that is given. */
export interface OverriddenResourceArgs {
    /** The kind, such as `Deployment`. Default: any kind. */
    kind?: string;
    /** The name. Default: any name. */
    name?: pulumi.Input<string>;
    /** The namespace. Default: any namespace. */
    namespace?: pulumi.Input<string>;
}

/** Changes objects on their way to some members. The objects in Karmada stay as they are. */
export interface OverrideRuleArgs {
    /** The members whose copies change. Default: all members. */
    targetCluster?: ClusterAffinityArgs;
    /** The objects that change. Default: all of them. */
    resources?: OverriddenResourceArgs[];
    /** The changes. */
    overriders: OverridersArgs;
}

const pointer = matching(
    /^(\/([^~/]|~[01])*)+$/,
    'is not a JSON pointer. Write it as "/spec/replicas", with "~1" for a "/" inside a key.',
    1024,
);

const IDENTITY = /^\/(kind|apiVersion|metadata|metadata\/name|metadata\/namespace)$/;
const pointerInObject = withRule(
    pointer,
    (path) =>
        IDENTITY.test(path) &&
        "could change the object's kind, name or namespace, and Karmada could then not report on it. Declare a second object.",
);

const operator = oneOf(OverrideOperator);

/** `add` and `replace` need a value, and Karmada would ignore one for `remove`. */
function withValue<T extends { operator: OverrideOperator; value?: unknown }>(schema: Schema<T>): Schema<T> {
    return schema.transform((parsed, context) => {
        const isRemoval = parsed.operator === "remove";
        if (isRemoval === (parsed.value === undefined)) return parsed;
        const message = isRemoval
            ? "has no effect with the operator remove. Remove it."
            : "is required here. Give it a value.";
        return reject(context, undefined, message, ["value"]);
    });
}

const commandOverrider = block<CommandArgsOverriderArgs>(
    {
        containerName: dnsLabel,
        operator: withRule(
            operator,
            (given) =>
                given === "replace" && "is ignored by Karmada here. Use remove and add, or a plaintext overrider.",
        ),
        value: input(someOf(input(verbatim))),
    },
    ["containerName", "operator", "value"],
);

const mapOverrider = (value: Schema<string>): Schema<LabelAnnotationOverriderArgs> =>
    block<LabelAnnotationOverriderArgs>({ operator, value: input(map(qualifiedName, input(value))) }, [
        "operator",
        "value",
    ]);

const patches = someOf(
    withValue(block<PatchOperationArgs>({ subPath: pointer, operator, value: anyValue }, ["subPath", "operator"])),
);

const overriders = block<OverridersArgs>({
    imageOverrider: someOf(
        withValue(
            block<ImageOverriderArgs>(
                {
                    predicate: block<ImagePredicateArgs>({ path: pointerInObject }, ["path"]),
                    component: oneOf(ImageComponent),
                    operator,
                    value: input(text),
                },
                ["component", "operator"],
            ),
        ),
    ),
    commandOverrider: someOf(commandOverrider),
    argsOverrider: someOf(commandOverrider),
    labelsOverrider: someOf(mapOverrider(labelValue)),
    annotationsOverrider: someOf(mapOverrider(verbatim)),
    fieldOverrider: someOf(
        withRule(
            block<FieldOverriderArgs>({ fieldPath: pointerInObject, json: patches, yaml: patches }, ["fieldPath"]),
            ({ json, yaml }) => !json === !yaml && "needs exactly one of json and yaml. Give one of the two.",
        ),
    ),
    plaintext: someOf(
        withValue(
            block<PlaintextOverriderArgs>({ path: pointerInObject, operator, value: anyValue }, ["path", "operator"]),
        ),
    ),
});

/** @internal */
export const overrideRuleSchema = block<OverrideRuleArgs>(
    {
        targetCluster: clusterAffinitySchema,
        resources: someOf(block<OverriddenResourceArgs>({ kind: text, name: input(text), namespace: input(dnsLabel) })),
        overriders: withRule(overriders, (given) => Object.keys(given).length === 0 && "is empty. Give an overrider."),
    },
    ["overriders"],
);
