#include "report/html.hpp"

#include <fmt/core.h>

namespace muster::html {
namespace {

// Nothing is told by hue alone: marks also differ in lightness, shape or words.
constexpr std::string_view style = R"css(
:root { color-scheme: light; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { font: 15px/1.45 system-ui, sans-serif; color: #1c2128; background: #fff; max-width: 920px; margin: 0 auto;
  padding: 24px 20px 60px; overflow-wrap: break-word }
h1 { font-size: 28px; line-height: 1.2; margin: 0 0 4px }
h2 { font-size: 21px; margin: 40px 0 10px; padding-bottom: 4px; border-bottom: 2px solid #1c2128 }
h3 { font-size: 16px; margin: 26px 0 6px }
h2, h3 { break-after: avoid }
p { margin: 8px 0 }
a { color: #005a8f }
nav a { margin-right: 14px }
small, .note, figcaption { color: #505862; font-size: 13px }
td small { display: block }
td.figures + td:not(.figures), th.figures + th:not(.figures) { padding-left: 8px }
.scroll { overflow-x: auto }
table { border-collapse: collapse; width: 100%; margin: 8px 0; font-size: 14px }
th, td { text-align: left; vertical-align: top; padding: 4px 12px 4px 0; border-bottom: 1px solid #d8dce1 }
th { font-size: 13px; vertical-align: bottom; border-bottom-color: #505862 }
.figures { text-align: right; font-variant-numeric: tabular-nums }
td.figures { white-space: nowrap }
tr, figure, .alert, .note { break-inside: avoid }
.alert { border-left: 5px solid #a33c00; background: #fdf0e6; padding: 8px 12px }
.bad { color: #a33c00; font-weight: 700 }
.tag { font-size: 11px; font-weight: 600; padding: 0 5px; border: 1px solid #79818b; border-radius: 3px;
  white-space: nowrap }
.default { background: #ffe9a8; border-color: #8a6a00 }
.varied { background: #005a8f; border-color: #005a8f; color: #fff }
.passed { background: #dff2e6; border-color: #1d6b3c }
.failed { background: #a33c00; border-color: #a33c00; color: #fff }
.wide { grid-column: 1 / -1 }
details { margin: 8px 0; font-size: 13px }
summary { cursor: pointer; color: #005a8f }
pre { overflow: auto; max-height: 320px; background: #f4f5f7; padding: 8px; font-size: 12px }
.case { margin-top: 30px; border-top: 1px solid #79818b }
h2 + .case, h2 + .note + .case { margin-top: 0; border-top: 0 }
.case h3 { margin-top: 10px; font-size: 17px }
.bar { display: inline-block; height: 10px; background: #0072b2 }
figure { margin: 12px 0 }
figure > svg { display: block; width: 100%; height: auto }
.pair { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr)); gap: 0 20px }
.half { display: inline-block; width: 49%; vertical-align: top }
.key { display: inline-block; margin-right: 8px }
.key svg { vertical-align: middle; margin-right: 4px }
text { font: 12px system-ui, sans-serif; fill: #1c2128 }
svg .grid { stroke: #e3e6ea }
text.halo { paint-order: stroke; stroke: #fff; stroke-width: 3px; stroke-linejoin: round }
text.room { font-size: 10px; fill: #505862 }
text.strong { font-weight: 700 }
text.reversed { font-weight: 700; fill: #fff }
.definitions { position: absolute }
.half > svg { display: block; width: 100%; height: auto }
.lines { white-space: pre-line }
.record bdi, .lines { overflow-wrap: anywhere }
.record h2 { margin-top: 28px }
.record h2 + .note { break-after: avoid }
.subject { font-size: 18px; margin-top: 0 }
.notice { border: 1px solid #1c2128; padding: 8px 12px }
.form th { width: 23%; font-size: 14px; vertical-align: top }
.form th, .form td { padding: 6px 12px 6px 0; border-bottom: 1px solid #79818b }
.form small { display: inline }
.blank { height: 30px }
.blank + .blank { border-top: 1px dotted #79818b }
.timeline th:first-child { width: 44px }
.remark { border-left: 4px solid #1c2128; background: #f0f2f4; padding: 2px 8px }
.card { border-top: 1px solid #79818b; margin-top: 18px; display: flow-root }
.card h3 { margin: 8px 0 0 }
.card h3 small { font-weight: 400; margin-left: 6px }
.card p { margin: 2px 0 }
.card figure { margin-bottom: 0 }
@media print, (min-width: 800px) {
  .attempts:has(+ figure > .half:first-child + figcaption) { float: right; width: 49% } }
.marks th:first-child { width: 20% }
.marks th:nth-child(2) { width: 11% }
.to-fill table { table-layout: fixed }
.to-fill td { height: 30px; border: 1px solid #79818b; padding: 6px 8px }
.to-fill th { padding-left: 8px }
.actions th:first-child { width: 46% }
.actions th:nth-child(2) { width: 22% }
.signatures td { height: 48px; vertical-align: middle }
.signatures th:first-child { width: 20% }
.signatures th:last-child { width: 14% }
@page { margin: 16mm 14mm;
  @bottom-right { content: "Page " counter(page) " of " counter(pages); font: 9px system-ui, sans-serif } }
@page record { @bottom-left { content: "Training in a simulation. It replaces no required drill.";
  font: 9px system-ui, sans-serif } }
.record { page: record }
@media print {
  body { padding: 0; max-width: none; zoom: 0.78 }
  nav, details:not([open]) { display: none }
  a { color: inherit; text-decoration: none }
  .scroll { overflow: visible }
  .variant + .variant { break-before: page }
  .together { break-inside: avoid }
  .alert { break-after: avoid }
}
)css";

std::string escaped_lines(std::string_view text) {
    std::string markup;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        markup += escaped(line) + '\n';
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return markup;
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string markup;
    for (const char c : text) {
        if (std::string_view("&<>\"'").find(c) != std::string_view::npos) {
            markup += fmt::format("&#{};", int{c});
        } else {
            markup += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
        }
    }
    return markup;
}

std::string name(std::string_view text) { return "<bdi>" + escaped(text) + "</bdi>"; }

std::string lines(std::string_view text) { return "<div class='lines' dir='auto'>" + escaped_lines(text) + "</div>"; }

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string some_of(const std::vector<std::string>& items, std::size_t most) {
    std::string text;
    for (std::size_t i = 0; i < items.size() && i < most; ++i) text += (i > 0 ? ", " : "") + items[i];
    return items.size() > most ? fmt::format("{} and {} more", text, items.size() - most) : text;
}

std::string table(const std::vector<std::string>& heading_markup,
                  const std::vector<std::vector<std::string>>& row_markup) {
    const auto of_figures = [&](std::size_t column) { return heading_markup[column].starts_with('>'); };
    const auto class_of = [&](std::size_t column) { return of_figures(column) ? " class='figures'" : ""; };
    std::string markup = "<div class='scroll' tabindex='0'><table><thead><tr>";
    for (std::size_t i = 0; i < heading_markup.size(); ++i) {
        markup +=
            fmt::format("<th scope='col'{}>{}</th>", class_of(i), heading_markup[i].substr(of_figures(i) ? 1 : 0));
    }
    markup += "</tr></thead><tbody>\n";
    for (const std::vector<std::string>& row : row_markup) {
        markup += "<tr>";
        for (std::size_t i = 0; i < row.size(); ++i) markup += fmt::format("<td{}>{}</td>", class_of(i), row[i]);
        markup += "</tr>\n";
    }
    return markup + "</tbody></table></div>\n";
}

std::string tag(std::string_view kind, std::string_view text) {
    return fmt::format("<span class='tag {}'>{}</span>", kind, escaped(text));
}

std::string listing(std::string_view text) { return "<pre>" + escaped_lines(text) + "</pre>\n"; }

std::string alert(std::string_view markup) { return fmt::format("<p class='alert'>{}</p>\n", markup); }

std::string note(std::string_view markup) { return fmt::format("<p class='note'>{}</p>\n", markup); }

std::string figure(std::string_view markup, std::string_view caption_markup) {
    return fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n", markup, caption_markup);
}

std::string page(std::string_view title_text, std::string_view body_markup) {
    return fmt::format(
        "<!doctype html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
        "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
        "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        "<title>{}</title>\n<style>{}</style>\n</head>\n<body>\n<main>\n{}</main>\n</body>\n</html>\n",
        escaped(title_text), style, body_markup);
}

}  // namespace muster::html
