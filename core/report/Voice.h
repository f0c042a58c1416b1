#pragma once

#include "core/math/Rational.h"
#include "core/report/Text.h"

#include <QLocale>

#include "core/math/methods/WorkingStyle.h"
#include <memory>

class QTranslator;

namespace maximin {

enum class Language { English, Russian };

/// "en" or "ru".
[[nodiscard]] QString codeOf(Language language);
[[nodiscard]] std::optional<Language> languageByCode(QStringView code);
[[nodiscard]] Language systemLanguage();

struct NumberStyle {
    static constexpr int mostPlaces = 12;

    bool fractions = false;
    int places = 3;

    bool operator==(const NumberStyle&) const = default;
};

/// A language, and a way to write numbers and workings. It is an argument, not a global, so that a Russian window can
/// export an English report. Copies are cheap, and any thread may use one.
class Voice {
public:
    explicit Voice(Language language = Language::English, NumberStyle style = {}, WorkingStyle working = {});

    [[nodiscard]] Language language() const { return language_; }
    [[nodiscard]] NumberStyle style() const { return style_; }
    [[nodiscard]] const WorkingStyle& working() const { return working_; }
    [[nodiscard]] Voice with(NumberStyle style) const;
    [[nodiscard]] Voice with(const WorkingStyle& working) const;
    [[nodiscard]] Voice inDecimals() const { return with(NumberStyle{false, style_.places}); }
    [[nodiscard]] QLocale locale() const { return QLocale(codeOf(language_)); }
    [[nodiscard]] QChar decimalMark() const { return language_ == Language::Russian ? u',' : u'.'; }

    /// Translates a `sentence` pattern and fills it. Call it from free functions only: the string extractor files
    /// a string under the enclosing class, and the lookup is under the namespace.
    template <typename... Arguments>
    [[nodiscard]] Text say(const char* pattern, const Arguments&... arguments) const
    {
        return sentence(translate(pattern, -1), arguments...);
    }

    /// The same for a pattern with %n. The null is how the string extractor knows a plural.
    template <typename... Arguments>
    [[nodiscard]] Text sayCounted(const char* pattern, std::nullptr_t, std::int64_t n,
                                  const Arguments&... arguments) const
    {
        return sentence(translate(pattern, n), arguments...);
    }

    /// "B₁, B₂ and B₃". A long list is cut short.
    [[nodiscard]] Text list(std::vector<Text> items) const;

    /// 20 000
    [[nodiscard]] Formula count(std::int64_t number) const { return exact(number); }
    /// −1/12 or 2, whatever the style.
    [[nodiscard]] Formula exact(const Rational& number) const;
    /// 2.1 where a decimal is exact, and otherwise a fraction.
    [[nodiscard]] Formula exactDecimal(const Rational& number) const;
    /// −0.083 or 0.500, whatever the style.
    [[nodiscard]] Formula rounded(const Rational& number) const;
    /// `exact` or `rounded`, by the style; for table columns.
    [[nodiscard]] Formula styled(const Rational& number) const;
    /// As `styled`, but 0.5 in place of 0.500; for sentences.
    [[nodiscard]] Formula brief(const Rational& number) const;
    /// Whether `styled` and `brief` lose nothing.
    [[nodiscard]] bool showsExactly(const Rational& number) const;

    /// "V ≈ −0.083", "V = −0.1" or "V = −1/12", by the style.
    [[nodiscard]] Formula is(const Formula& name, const Rational& number) const;
    /// "p ≈ (0.583, 0.417)" or "p = (7/12, 5/12)", by the style.
    [[nodiscard]] Formula is(const Formula& name, const Vector& numbers) const;
    /// "v = −1/12 ≈ −0.083": exact first, whatever the style.
    [[nodiscard]] Formula isExactly(const Formula& name, const Rational& number) const;
    [[nodiscard]] Formula isExactly(const Formula& name, const Vector& numbers) const;

    /// (a, b), or in Russian (a; b).
    [[nodiscard]] Formula tuple(const std::vector<Formula>& entries) const;
    [[nodiscard]] Formula exact(const Vector& numbers) const;
    [[nodiscard]] Formula brief(const Vector& numbers) const;

    bool operator==(const Voice& other) const
    {
        return language_ == other.language_ && style_ == other.style_ && working_ == other.working_;
    }

private:
    [[nodiscard]] QString translate(const char* pattern, std::int64_t n) const;
    [[nodiscard]] Formula decimal(const Rational& number, int places) const;

    Language language_;
    NumberStyle style_;
    WorkingStyle working_;
    std::shared_ptr<const QTranslator> translator_;
};

/// The compiled translations of the whole product.
[[nodiscard]] QString cataloguePath(Language language);

} // namespace maximin
