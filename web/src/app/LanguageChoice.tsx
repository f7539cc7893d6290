import { chooseLanguage, type Language, language, languageNames } from "../language.ts";
import { texts } from "../texts.ts";

const languages = Object.keys(languageNames) as Language[];

export const LanguageChoice = () => (
  <select
    class="language"
    aria-label={texts.language}
    value={language}
    onChange={({ currentTarget }) => chooseLanguage(languages[currentTarget.selectedIndex])}
  >
    {languages.map((tag) => (
      <option key={tag} value={tag} lang={tag}>
        {languageNames[tag]}
      </option>
    ))}
  </select>
);
