import { aggregatedApiServer } from "./aggregated-api-server";
import { apiServer } from "./api-server";
import { controllerManager } from "./controller-manager";
import { descheduler } from "./descheduler";
import { etcd } from "./etcd";
import { kubeControllerManager } from "./kube-controller-manager";
import { metricsAdapter } from "./metrics-adapter";
import type { PartDefinition } from "./part";
import { scheduler } from "./scheduler";
import { search } from "./search";
import { webhook } from "./webhook";

/** Every part that a plane can have. A part must be listed after the parts in its `waitsFor`. */
export const PARTS: PartDefinition[] = [
    etcd,
    apiServer,
    kubeControllerManager,
    aggregatedApiServer,
    webhook,
    controllerManager,
    scheduler,
    descheduler,
    search,
    metricsAdapter,
];
