import { Section } from "../app/widgets.tsx";
import { Sites_Site_Health as Health, type Sites, type Sites_Site } from "../gen/live_pb.ts";
import { text } from "./texts.ts";
import "./sites.css";

export function SiteList({ sites }: { sites: Sites }) {
  const row = (site: Sites_Site, name: string) => (
    <li key={name}>
      <strong>{name}</strong>
      <span class={site.health === Health.WELL ? "good" : "bad"}>{text.healths[site.health]}</span>
      <span class="quiet">{[text.trainees(site.trainees), ...(site.hosts ? [text.hosts] : [])].join(" · ")}</span>
    </li>
  );
  return (
    <Section title={text.title(sites.federation)}>
      <ul class="sites">
        {sites.own && row(sites.own, text.own(sites.own.name))}
        {sites.others.map((site) => row(site, site.name))}
      </ul>
    </Section>
  );
}

/** For an instructor whose drill goes on without some sites. */
export function SiteTrouble({ sites }: { sites: Sites | null }) {
  const silent = sites?.others.filter(({ health }) => health === Health.SILENT).map(({ name }) => name) ?? [];
  if (!sites || sites.hostLost || !(sites.rtiLost || silent.length > 0)) return null;
  return (
    <p class="site-trouble card" role="status">
      {sites.rtiLost ? text.rtiLost : text.silent(silent.join(", "))}
    </p>
  );
}

/** What the start page of a guest site has in place of scenarios and past drills. */
export function AtGuest({ sites }: { sites: Sites }) {
  return (
    <section class="card at-guest">
      <p>{text.atGuest(sites.others.find(({ hosts }) => hosts)?.name ?? "")}</p>
      <SiteList sites={sites} />
    </section>
  );
}
