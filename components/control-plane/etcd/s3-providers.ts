import type { S3Args } from "../../arguments/snapshots";

/** The S3 services that rclone has corrections for. It treats any other name, or another letter case, as `Other`. */
export const S3_PROVIDERS: string[] = `
    AWS Alibaba ArvanCloud BizflyCloud Ceph ChinaMobile Cloudflare Cubbit DigitalOcean Dreamhost Exaba Fastly FileLu
    FlashBlade GCS HCP Hetzner HuaweiOBS IBMCOS IDrive ImpossibleCloud Intercolo IONOS Leviia Liara Linode LyveCloud
    Magalu Mega Minio Netease Outscale OVHcloud Petabox Qiniu Rabata RackCorp Rclone Scaleway SeaweedFS Selectel
    Servercore SpectraLogic Storj Synology TencentCOS US3 Wasabi Zadara Zata Other`
    .trim()
    .split(/\s+/);

/** The provider of a bucket, as rclone spells it. */
export function s3ProviderOf({ endpoint, provider = endpoint === undefined ? "AWS" : "Other" }: S3Args): string {
    return S3_PROVIDERS.find((name) => name.toLowerCase() === provider.toLowerCase()) ?? provider;
}
