import { catalogue, leftToRight } from "../../../../../js/catalogue.ts";
import { words } from "../../../common/language/language.ts";

const scripts = catalogue(
  {
    unicode: "Unicode",
    western: "Western European",
    arabic: "Persian and Arabic",
    central: "Central European",
    cyrillic: "Cyrillic",
    greek: "Greek",
    turkish: "Turkish",
    hebrew: "Hebrew",
    baltic: "Baltic",
    vietnamese: "Vietnamese",
    thai: "Thai",
    japanese: "Japanese",
    korean: "Korean",
    simplified: "Simplified Chinese",
    traditional: "Traditional Chinese",
  },
  {
    unicode: "یونیکد",
    western: "اروپای غربی",
    arabic: "فارسی و عربی",
    central: "اروپای مرکزی",
    cyrillic: "سیریلیک",
    greek: "یونانی",
    turkish: "ترکی",
    hebrew: "عبری",
    baltic: "بالتیک",
    vietnamese: "ویتنامی",
    thai: "تایلندی",
    japanese: "ژاپنی",
    korean: "کره‌ای",
    simplified: "چینی ساده",
    traditional: "چینی سنتی",
  },
);

const ENCODINGS: Record<keyof typeof scripts.en, string[]> = {
  unicode: ["utf-8", "utf-16le", "utf-16be"],
  western: ["windows-1252", "iso-8859-15", "macintosh"],
  arabic: ["windows-1256", "iso-8859-6"],
  central: ["windows-1250", "iso-8859-2"],
  cyrillic: ["windows-1251", "koi8-r", "koi8-u", "ibm866", "iso-8859-5"],
  greek: ["windows-1253", "iso-8859-7"],
  turkish: ["windows-1254"],
  hebrew: ["windows-1255", "iso-8859-8"],
  baltic: ["windows-1257", "iso-8859-13", "iso-8859-4"],
  vietnamese: ["windows-1258"],
  thai: ["windows-874"],
  japanese: ["shift_jis", "euc-jp", "iso-2022-jp"],
  korean: ["euc-kr"],
  simplified: ["gbk", "gb18030"],
  traditional: ["big5"],
};

/** The common encodings, and the one that the file was `found` to be in. */
export function encodingOptions(found: string): [string, string][] {
  const options = (Object.keys(ENCODINGS) as (keyof typeof ENCODINGS)[]).flatMap((script) =>
    ENCODINGS[script].map((name): [string, string] => [name, `${words(scripts)[script]} (${leftToRight(name)})`]),
  );
  return options.some(([name]) => name === found) ? options : [[found, found], ...options];
}
