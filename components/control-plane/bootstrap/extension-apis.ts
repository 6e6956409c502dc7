import { SYSTEM_NAMESPACE } from "../../karmada/api";
import { serviceNameInKarmada } from "../exposure/addresses";
import type { ServedPart } from "../parts/part";
import { forFeature, KarmadaObject } from "./objects";
import { CA_BUNDLE } from "./webhooks";

/** A part's APIServices, and the Service inside Karmada that leads them to its Service in the host. */
export function extensionObjects({ name: part, service, definition }: ServedPart): KarmadaObject[] {
    const reference = { name: serviceNameInKarmada(part), namespace: SYSTEM_NAMESPACE };
    return forFeature(part, [
        {
            apiVersion: "v1",
            kind: "Service",
            metadata: reference,
            spec: { type: "ExternalName", externalName: service.host },
        },
        ...(definition.apis ?? []).map((api) => ({
            apiVersion: "apiregistration.k8s.io/v1",
            kind: "APIService",
            metadata: { name: `${api.version}.${api.group}` },
            spec: { ...api, caBundle: CA_BUNDLE, service: { ...reference, port: service.port } },
        })),
    ]);
}
