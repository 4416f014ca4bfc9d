package java.util;

/** Only locales that write numbers and change case as English does, so nothing needs to consult one. */
public final class Locale {
    public static final Locale ROOT = new Locale("", "");
    public static final Locale ENGLISH = new Locale("en", "");
    public static final Locale US = new Locale("en", "US");
    public static final Locale UK = new Locale("en", "GB");
    public static final Locale CHINA = new Locale("zh", "CN");

    private final String language, country;

    private Locale(String language, String country) {
        this.language = language;
        this.country = country;
    }

    public static Locale getDefault() { return US; }
    public String getLanguage() { return language; }
    public String getCountry() { return country; }
    public String toString() { return country.isEmpty() ? language : language + "_" + country; }
}
