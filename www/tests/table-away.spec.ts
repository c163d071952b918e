import { expect, storedEntries, test } from "./support/fixtures.ts";
import { command, draftAny, knowRules, linkToSend, playersOnScreen } from "./support/table.ts";

test.slow();

async function attack(page) {
  await page.locator('[data-live="true"] .far .table-card:not(.dead)').first().click();
  await command(page, "attack").click();
  await command(page, "send").waitFor();
}

async function expectRefusal(page, link, words) {
  const before = await storedEntries(page);
  await page.goto(link);
  await expect(page.getByRole("alert")).toContainText(words);
  expect(await storedEntries(page)).toEqual(before);
}

/** A link that is no mistake opens the match, with a remark. */
async function expectRemark(page, link, words) {
  const before = await storedEntries(page);
  await page.goto(link);
  await expect(page.locator(".toast")).toContainText(words);
  await expect(page.locator(".table-board")).toBeVisible();
  await expect(page.locator(".table-blow")).toHaveCount(0);
  expect(await storedEntries(page)).toEqual(before);
  await page.locator(".toast button").click();
}

test("two friends draft in secret and play by link, each on one stored match", async ({
  page: host,
  phone: guest,
  browser,
}) => {
  const stranger = await browser.newPage();
  for (const page of [host, guest, stranger]) await knowRules(page);
  await host.addInitScript(() => {
    navigator.share = async ({ url }) => void Object.assign(window, { sent: url });
  });
  await host.goto("#/jungle");
  await host.getByLabel("Your name").fill("Ana");
  await host.getByRole("radio", { name: "Long" }).check();
  await host.getByRole("link", { name: "Choose cards and invite" }).click();
  await draftAny(host);
  const invitation = await linkToSend(host);

  await guest.goto(invitation);
  await expect(guest.locator(".table-way")).toContainText("Ana");
  await guest.getByLabel("Your name").fill("Bo");
  await guest.getByRole("button", { name: "Choose my cards" }).click();
  await draftAny(guest);
  await host.goto(await linkToSend(guest));
  await attack(host);
  await host.locator('[data-command="send"][data-ready="true"]').click();
  await expect(host.locator(".table-message")).toContainText("Sent.");
  const first = await host.evaluate(() => window.sent);

  await guest.goto(first);
  await expect(guest.locator(".table-latest")).toContainText("Ana");
  await expect(guest.locator(".table-blow")).toHaveText(await host.locator(".table-blow").textContent());
  await expect(guest.locator(".near")).toHaveAttribute("data-seat", "1");
  await expect(guest.locator('[data-command="hint"], [data-command="undo"], .table-chart')).toHaveCount(0);
  expect(await guest.evaluate(playersOnScreen)).toEqual(await host.evaluate(playersOnScreen));
  await attack(guest);
  await guest.locator(".bar a").click();
  await guest.getByRole("link", { name: "Send your move" }).click();
  await host.goto(await linkToSend(guest));
  await expect(host.locator(".table-latest")).toContainText("Bo");
  for (const page of [host, guest]) expect(await storedEntries(page)).toHaveLength(1);

  await expectRemark(guest, first, "opened this link before");
  await expectRemark(guest, invitation, "an old link");
  await expectRemark(host, first, "your own link");
  await expectRefusal(
    guest,
    `${first.slice(0, -20)}${first.at(-20) === "A" ? "B" : "A"}${first.slice(-19)}`,
    "was changed",
  );
  await stranger.goto(first);
  await expect(stranger.getByRole("alert")).toContainText("This browser does not have the match.");

  await stranger.goto(invitation);
  await stranger.getByRole("button", { name: "Choose my cards" }).click();
  await stranger.locator(".table-tile .table-card").last().click();
  await draftAny(stranger);
  await linkToSend(stranger);
  await stranger.goto(first);
  await expect(stranger.getByRole("heading", { name: "The seat is taken" })).toBeVisible();
  await stranger.getByRole("button", { name: "Take it off my list" }).click();
  await expect(stranger.locator("main")).toContainText("The matches that you play will be listed here.");

  await guest.goto("#/jungle");
  await expect(guest.locator(".table-matches")).toContainText(/Ana.’s turn/);
  await host.goto("#/");
  await host.getByRole("link", { name: "Jungle Animals: Your turn" }).click();
  await host.locator('[data-opens="menu"]').click();
  await host.locator('[data-opens="give-up"]').click();
  await host.locator("dialog .danger").click();
  await expect(host.locator(".table-result")).toBeVisible();
  await expect(host.getByRole("button", { name: "Rematch" })).toHaveCount(0);
  await host.keyboard.press("Escape");
  await host.locator(".bar a").click();
  await host.getByRole("link", { name: "Send the ending" }).click();
  await host.locator('dialog [data-ready="true"]', { hasText: "Send the ending" }).click();
  await expect(host.locator("dialog .table-message")).toHaveText("Sent.");
  await guest.goto(await host.evaluate(() => window.sent));
  await expect(guest.locator(".table-result h3")).toHaveText("You win!");

  const invitations = [];
  for (const page of [host, guest]) {
    await page.getByRole("button", { name: "Rematch" }).click();
    await draftAny(page);
    invitations.unshift(await linkToSend(page));
  }
  const rematches = [];
  for (const page of [host, guest]) {
    await page.goto(invitations.shift());
    await expect(page.locator(".toast")).toContainText("You both asked for a rematch");
    const entries = await storedEntries(page);
    expect(entries).toHaveLength(2);
    rematches.push(entries.map(({ data }) => data).find(({ resigned }) => resigned === null));
  }
  const [one, other] = rematches;
  expect([one.names, one.record.setup, one.away.seat]).toEqual([other.names, other.record.setup, 1 - other.away.seat]);
  expect([one.names.toSorted(), one.record.setup.table]).toEqual([["Ana", "Bo"], "classic"]);
  await stranger.close();
});
