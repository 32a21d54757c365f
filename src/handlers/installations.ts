import type { Probot } from "probot";
import { forgetInstallation } from "../adapters/store/installations.js";
import { backgroundJob } from "../adapters/store/job.js";
import { forgetRepository, rememberRepository } from "../adapters/store/repositories.js";
import { installationEvent, repositoriesEvent } from "./payloads.js";
import type { HandlerContext } from "./types.js";

export function handleInstallations(probot: Probot, { store, log }: HandlerContext): void {
  const relist = (installation: number) => store.queue.add([backgroundJob("list-repositories", { installation })]);

  probot.on(["installation.created", "installation.unsuspend", "repository"], ({ payload }) =>
    relist(installationEvent.parse(payload).installation.id),
  );

  probot.on("installation_repositories", async ({ payload }) => {
    const { repositories_added: added, repositories_removed: removed, ...event } = repositoriesEvent.parse(payload);
    const installation = event.installation.id;
    for (const repository of added) await rememberRepository(store.db, { installation, repository }, new Date());
    for (const repository of removed) await forgetRepository(store, { installation, repository });
    // Deliveries can come out of order, so GitHub's list has the last word.
    await relist(installation);
  });

  probot.on("installation.deleted", async ({ id, payload }) => {
    const installation = installationEvent.parse(payload).installation.id;
    await forgetInstallation(store, installation);
    log.info({ delivery: id, installation }, "the App was removed: deleted the installation's data");
  });
}
