#include "core/grading/check/Claims.h"

#include "core/grading/check/Cells.h"
#include "core/grading/check/ClaimText.h"
#include <map>

namespace maximin {

namespace {

enum class ClaimForm { Number, Mixture, Share, Shares, Strategies, Cells };

struct ClaimName {
    const char* result;
    ClaimForm form;
    QString pattern;
};

/// Where two names begin at one place, the earlier counts.
const std::vector<ClaimName>& claimNames()
{
    using enum ClaimForm;
    static const QString star = R"((?:\^?[*∗]|\^0|⁰|_?(?:опт|opt)\.?)?)";
    static const QString ofBound = R"((?: of the game| игры)?)(?:[ :—,(]{1,3}[αβvVν]\p{M}?)?)";
    static const QString index = R"(\*?[_ ]?[\d₀-₉]{1,4})" + star;
    static const QString plays =
        R"((?:(?!\b(?:перв(?:ый|ому|ого)|втор(?:ой|ому|ого)|first|second)\b)[^\d.;\n])*?(?:вероятностями|probabilities)))";
    static const std::vector<ClaimName> names{
        {"alpha", Number, R"(α|[vVν]\x{332}|(?i:(?:нижняя (?:чистая )?цена|lower value))" + ofBound},
        {"beta", Number, R"(β|[vVν][\x{304}\x{305}]|(?i:(?:верхняя (?:чистая )?цена|upper value))" + ofBound},
        {"v", Number,
         R"([vVνυgW](?:\^?[*∗])?|(?i:(?:цена|значение) игры|value of the game|game(?:['’]s)? value|the value(?= is)))"},
        {"p", Share, "[pPxXрРхХ]" + index},
        {"q", Share, "[qQyYуУ]" + index},
        {"p", Shares, R"((?i:(?:перв(?:ый|ому|ого) игрок|first player))" + plays},
        {"q", Shares, R"((?i:(?:втор(?:ому|ого игрок|ой игрок|ой —)|second player))" + plays},
        {"p", Mixture,
         R"((?:[pPxXрРхХ]\x{305}?|S[*^_ ]{0,3}[AА]))" + star +
             R"(|(?i:стратегия (?:первого игрока|игрока [AА1])|strategy of (?:player )?A|(?:A|first player)['’]s (?:optimal )?strategy))"},
        {"q", Mixture,
         R"((?:[qQyYуУ]\x{305}?|S[*^_ ]{0,3}[BВ]))" + star +
             R"(|(?i:стратегия (?:второго игрока|игрока [BВ2])|strategy of (?:player )?B|(?:B|second player)['’]s (?:optimal )?strategy))"},
        {"wald", Strategies, R"((?i:вальд\w*|wald))"},
        {"maximax", Strategies, R"((?i:максимакс\w*|maximax|критери\w+ оптимизма|optimist))"},
        {"hurwicz", Strategies, R"((?i:гурвиц\w*|hurwicz))"},
        {"laplace", Strategies, R"((?i:(?:байеса ?[-–—] ?)?лаплас\w*|laplace))"},
        {"bayes", Strategies, R"((?i:байес\w*|bayes))"},
        {"hodges-lehmann", Strategies, R"((?i:леман\w*|lehmann))"},
        {"savage", Strategies, R"((?i:с[эе]видж\w*|savage))"},
        {"kept_rows", Strategies, "(?i:оста(?:лись|ются|вшиеся) строки|rows left)"},
        {"kept_columns", Strategies, "(?i:оста(?:лись|ются|вшиеся) столбцы|columns left)"},
        {"pure", Cells,
         R"((?i:(?:чист\w+ |pure )?(?:равновеси\w+|(?:nash )?equilibri\w+)(?: (?:по )?нэш\w+)?(?: в чистых стратегиях| in pure strategies)?))"},
        {"pareto", Cells, "(?i:парето|pareto)"}};
    return names;
}

/// Group k + 1 is name k. A name is no part of a word, of a longer formula, or of a supposition.
QString anyClaimName()
{
    QStringList names;
    for (const ClaimName& name : claimNames())
        names << u'(' + name.pattern + u')';
    return R"((?<![\w+\-−–·×*/‾^])(?<![+\-−–·×/] )(?<!\b[Ее]сли |\b[Пп]усть |\b[Ii]f |\b[Ll]et )(?:)" +
           names.join(u'|') + R"()(?![\p{L}\p{N}\p{M}]))";
}

constexpr const char* claimedNumber =
    R"((?:[-−–] ?)?(?>\d+ \d+/\d+|(?:\d+ ?)?[¼-¾⅐-⅞]|\d+(?: ?/ ?\d+|[.,]\d+)?)(?: ?%)?+)";
constexpr const char* claimedStrategy = R"([AАBВ]_?[\d₀-₉]{1,4}+)";

/// What follows a name: group 1 joins them, and group 2 is the chain of equal things. If that is not understood, group
/// 3 is what stands there.
QRegularExpression chainPattern(ClaimForm form)
{
    const QString number = claimedNumber;
    const QString row = number + R"((?:(?:; ?|, | и | and |, and |\t+))" + number + ")++";
    const bool isMixture = form == ClaimForm::Mixture || form == ClaimForm::Shares;
    const QString link =
        isMixture ? R"((?:[(\[{][^()\[\]{}=]++[)\]}](?:\^?[TТᵀ])?|)" + row + u'|' + number + u')' : number;
    const QString formula =
        R"((?:m(?:ax|in)\w*+|[(\[{][^=≈()\[\]{}\n]*+[)\]}]|[.,]\d|[a-zA-Zα-ωΔ]{1,2}+(?!\p{L})|[^=≈;:,.|\n\t\p{L}])++)";
    const QString equals = R"(\s*+[=≈](?:\s*+[=≈])?+\s*+)";
    const QString words =
        R"((?i:равн[аы]|составляет|составит|будет равна|is equal to|equals|is)(?i: примерно| приблизительно| about| approximately)?:?(?: ?≈)?)";
    // The bracket of "(p1; p2) =" closes more than the last share.
    const QString join =
        QString(form == ClaimForm::Share ? "" : "[ ):]{0,2}?") + R"((?:\h*+[=≈](?:\s*+[=≈])?+\s*+|,?\h++)" + words +
        R"(\s*+|\h*+[:—]\h*+|(?<=\p{L}{3})\h++(?:[-–] |(?=[-−–]))|\t++)" + (form == ClaimForm::Shares ? R"(| ))" : ")");
    const QString end =
        R"((?![.,]?\(?\d|\h++\d|\s*[=≈]|\h*[-−–+·×*/](?! ?\p{L}{3})|\h*[\^√±□▣]|\h*[<>≤≥](?! ?(?:[αβ]|0(?![.,]?\d)))|\h*(?:…|\.\.+)\h*\d|\h*\((?!\p{L}{3}|\p{L}+[ .]+\p{L})|\w))";
    return claimPattern(u'(' + join + R"()(?:((?:(?<==|= |=\n))" + formula + equals + "(?:" + formula + equals +
                        "){0,4}?)??" + link + "(?:(?:" + equals + "|,? (?:или|or) )" + link + ")*+)" + end +
                        (isMixture ? R"(|([-−–\d(\[{⎛-⎣□▣])" : R"(|((?:[-−–] ?)?\(?[-−]?[\d□▣])") + R"([^\n]{0,40})))");
}

QRegularExpression choicePattern(ClaimForm form)
{
    const QString strategy = claimedStrategy;
    const QString choice = form == ClaimForm::Cells ? R"(\( ?)" + strategy + "[,;] ?" + strategy + R"( ?\))" : strategy;
    // Only these words may stand between, so that no denial does.
    const QString join =
        R"((?:[\h:—–=→-]|['’]s?|,(?= \p{L}{2})|\([^()\nAА]{1,30}\)|(?<=\t)[-−]?[\d.,/]++\t|(?:при|with|for) [αλγ] ?= ?[\d.,/]++|)"
        R"((?i:(?:оптим|(?:наи)?лучш|стратеги|решени|выб[иоер]|явля|ситуаци|исход|рекоменд|optim|choos|choice|cell|outcome|recommend|select)\w*+|)"
        R"((?:следует|будет|это|да[её]т|criterion|rule|gives|best|the|is|are|strategy|decision|we)\b))*+)";
    return claimPattern(
        u'(' + join + ")(" + choice + R"((?:(?:[,;]\s?|,? (?:и|или|and|or) ))" + choice +
        R"()*+|(?i:нет|none)(?=[.;]|$)|\d{1,4}(?=[.;]?$|[.;,] )))" +
        R"((?![^\p{L}\n]*+[AА][\d₀-₉]|\h*[=:→—–-]\h*[-−]?\d|[\h—–-]+(?:по|не|by|under|is not|с|with)\b))");
}

/// Empty unless each part is a number.
Claim::Figures figuresIn(QString link, bool isMixture)
{
    static const QRegularExpression number = claimPattern(QString("^") + claimedNumber + u'$');
    static const QRegularExpression brackets = claimPattern(R"(^[(\[{]|[)\]}](?:\^?[TТᵀ])?$)");
    static const QRegularExpression parts[] = {claimPattern(R"(;|,\s(?:and )?|\t| и | and )"),
                                               claimPattern(R"((?<![-−–])\s)"), claimPattern(",")};
    static const QRegularExpression idle = claimPattern(R"((?<!\d) | (?!\d)|%)");
    link = link.trimmed();
    QStringList texts{link};
    if (const bool isBracketed = link.contains(brackets); isMixture && (isBracketed || link.contains(parts[0]))) {
        link = link.remove(brackets).trimmed();
        for (const QRegularExpression& separator : parts)
            texts = texts.size() > 1 ? texts : link.split(separator, Qt::SkipEmptyParts);
    }
    Claim::Figures figures;
    for (const QString& part : std::as_const(texts)) {
        if (part.trimmed().isEmpty())
            continue;
        WrittenCell figure = readFigure(part.simplified().remove(idle).replace(u'–', u'-'));
        if (!figure.value || !part.simplified().contains(number))
            return {};
        if (part.contains(u'%')) {
            *figure.value /= 100;
            figure.places = figure.places.value_or(0) + 2;
        }
        figures.push_back(std::move(figure));
    }
    return figures;
}

void readChain(Claim& claim, bool isMixture)
{
    static const QRegularExpression equals = claimPattern("[=≈]|,? (?:или|or) ");
    for (const QString& link : claim.text.split(equals)) {
        if (Claim::Figures figures = figuresIn(link, isMixture); !figures.empty())
            claim.links.push_back(std::move(figures));
    }
}

void readChoices(Claim& claim, ClaimForm form)
{
    static const QRegularExpression strategy = claimPattern(claimedStrategy);
    std::vector<int> places;
    for (const QRegularExpressionMatch& match : strategy.globalMatch(claim.text)) {
        const bool isOfB = form == ClaimForm::Cells ? places.size() % 2 == 1 : claim.result == u"kept_columns";
        const bool isOwn = QStringView(u"BВ").contains(match.captured().front()) == isOfB;
        claim.isLoose = claim.isLoose || !isOwn;
        places.push_back(isOwn ? static_cast<int>(ordinalOf(match.captured())) - 1 : -1);
    }
    for (std::size_t k = 0; k < places.size(); k += form == ClaimForm::Cells ? 2 : 1)
        claim.choices.push_back({places[k], form == ClaimForm::Cells ? places[k + 1] : 0});
    std::ranges::sort(claim.choices);
    if (places.empty())
        readChain(claim, false);
}

/// p1 = 0.4, p2 = 0.6 as one claim. Shares that are left out are zeros if the others add up to 1.
Claim joinShares(const std::map<StepCount, Claim>& shares, int size)
{
    Claim whole = std::ranges::min_element(shares, {}, [](const auto& share) { return share.second.from; })->second;
    whole.isListed = true;
    std::size_t length = 0;
    bool isRead = shares.begin()->first >= 1 && shares.rbegin()->first <= size;
    QStringList texts;
    for (const auto& [place, share] : shares) {
        whole.to = std::max(whole.to, share.to);
        whole.endLine = std::max(whole.endLine, share.endLine);
        whole.isLoose = whole.isLoose || share.isLoose || std::ssize(shares) < size;
        length = std::max(length, share.links.size());
        isRead = isRead && !share.links.empty();
        texts << (std::ssize(shares) == size ? share.text : share.name + " = " + share.text);
    }
    whole.name.truncate(1);
    whole.text = u'(' + texts.join("; ") + u')';
    whole.links.assign(isRead ? length : 0, Claim::Figures(size, readFigure("0")));
    for (std::size_t k = 0; k < whole.links.size(); ++k) {
        for (const auto& [place, share] : shares)
            whole.links[k][place - 1] = share.links[std::min(k, share.links.size() - 1)].front();
    }
    return whole;
}

/// A part headed "Answer" runs while claims follow closely. If it has figures that no claim explains, they may be the
/// v, p or q that it seems to lack.
void markAnswers(const ClaimText& work, std::vector<Claim>& claims)
{
    static const QRegularExpression heading = claimPattern(
        R"((\b(?:Ответы?|ОТВЕТ|Answers?|ANSWER)\b|(?:^|(?i:итоговый|окончательный|final) )(?:ответ|answer)\b)|)"
        R"((?:^[^\p{L}\n]{0,9}|\. )(?i:вывод|проверка|заключение|задача|задание|conclusion|check|task|problem))");
    static const QRegularExpression stray = claimPattern(R"((?<![\w.,^]|игрока |layer )(?!^\d\. |\d\)|\d-)\d)");
    constexpr std::size_t widestGap = 2;
    std::vector<Claim> unread;
    auto claim = claims.begin();
    int number = 0;
    for (QRegularExpressionMatchIterator headings = heading.globalMatch(work.text); headings.hasNext();) {
        const QRegularExpressionMatch match = headings.next();
        if (!match.hasCaptured(1))
            continue;
        ++number;
        const qsizetype limit = headings.hasNext() ? headings.peekNext().capturedStart() : work.text.size();
        const std::size_t line = work.lineAt(match.capturedStart());
        qsizetype done = match.capturedEnd();
        std::size_t end = line + (work.offsetOf(line + 1) - done <= 2 ? 2 : 1);
        QString rest;
        QStringList lacking{"v", "p", "q"};
        for (; claim != claims.end() && claim->from < limit && claim->line <= end + widestGap; ++claim) {
            if (claim->from < match.capturedEnd())
                continue;
            claim->answer = number;
            lacking.removeAll(claim->result);
            rest += work.text.mid(done, std::max<qsizetype>(0, claim->from - done));
            done = std::max(done, claim->to);
            end = std::max(end, claim->endLine);
        }
        rest += work.text.mid(done, std::max<qsizetype>(0, std::min(limit, work.offsetOf(end)) - done));
        for (const QString& result : rest.contains(stray) ? lacking : QStringList()) {
            unread.push_back({result, {}, rest.simplified().left(80), line, line + 1, match.capturedStart()});
            unread.back().answer = number;
        }
    }
    claims.insert(claims.end(), unread.begin(), unread.end());
}

} // namespace

std::vector<Claim> findClaims(ContentLines lines, const Game& game, const Watch& watch)
{
    using enum ClaimForm;
    static const QRegularExpression names = claimPattern(anyClaimName());
    static const QRegularExpression label = claimPattern(anyClaimName() + R"([ ):=]*$)");
    static const QRegularExpression tails[] = {chainPattern(Number), chainPattern(Mixture),     chainPattern(Share),
                                               chainPattern(Shares), choicePattern(Strategies), choicePattern(Cells)};
    static const QRegularExpression denial =
        claimPattern(R"((?i)(?:\b(?:не|not|non)\b|неоптим|доминир|dominat)[^.;:\n]*\z)");
    static const QRegularExpression groupedOrMixed = claimPattern(R"(\d \d{3}/)");
    static const QRegularExpression digit = claimPattern(R"(\d)");
    static const QRegularExpression index = claimPattern(R"([\d₀-₉]+)");
    const ClaimText work(lines, label, game, watch);
    std::vector<Claim> claims;
    PerPlayer<std::map<StepCount, Claim>> shares;
    PerPlayer<Claim> latestShare;
    const auto endShares = [&](Player player) {
        if (!shares[player].empty())
            claims.push_back(joinShares(std::exchange(shares[player], {}), game.strategies(player)));
    };
    for (const QRegularExpressionMatch& name : names.globalMatch(work.text)) {
        watch.check();
        const ClaimName& known = claimNames()[name.lastCapturedIndex() - 1];
        // The search for the names has checked the text, and to do so each time would be quadratic.
        const QRegularExpressionMatch tail = tails[static_cast<int>(known.form)].match(
            work.text, name.capturedEnd(), QRegularExpression::NormalMatch,
            QRegularExpression::AnchorAtOffsetMatchOption | QRegularExpression::DontCheckSubjectStringMatchOption);
        const QString join = tail.captured(1);
        const bool isInCells = join.trimmed().isEmpty() && join.contains(u'\t');
        if (!tail.hasMatch() || (!tail.hasCaptured(2) && isInCells))
            continue;
        Claim claim{known.result,
                    name.captured(),
                    tail.captured(tail.lastCapturedIndex()).trimmed(),
                    work.lineAt(name.capturedStart()),
                    work.endLineAt(tail.capturedEnd() - 1),
                    name.capturedStart(),
                    tail.capturedEnd()};
        const ContentLine& line = lines[claim.line];
        // Outside a table, a letter next to a number may be of a chart's axis.
        const bool mayBeAxis = !line.isRow() && (!line.box.isNull() || line.text.trimmed() == claim.name);
        claim.isRough = join.contains(u'≈');
        claim.followsDash =
            !isInCells && std::ranges::all_of(join, [](QChar sign) { return QStringView(u" -–—").contains(sign); });
        claim.isLoose = isInCells && claim.name.size() <= 2 && (mayBeAxis || line.text.front().isDigit());
        if (known.form >= Strategies) {
            const qsizetype before = std::min<qsizetype>(claim.from, 40);
            if (work.text.mid(claim.from - before, before).contains(denial))
                continue;
            claim.isLoose = join.contains(u'(') || (join.contains(digit) && !join.contains(u'\t'));
            readChoices(claim, known.form);
        } else if (tail.hasCaptured(2)) {
            readChain(claim, known.form == Mixture || known.form == Shares);
        }
        claim.text = claim.text.simplified();
        claim.isLoose = claim.isLoose || claim.text.contains(groupedOrMixed);
        if (known.form != Share) {
            claims.push_back(std::move(claim));
            continue;
        }
        const Player player = claim.player();
        const StepCount place = ordinalOf(index.match(claim.name).captured());
        if (const Claim& latest = latestShare[player]; shares[player].contains(place) ||
                                                       !latest.name.startsWith(claim.name.front()) ||
                                                       claim.line > latest.endLine + 1)
            endShares(player);
        latestShare[player] = shares[player][place] = std::move(claim);
    }
    std::ranges::for_each(bothPlayers, endShares);
    std::ranges::stable_sort(claims, {}, &Claim::from);
    markAnswers(work, claims);
    std::ranges::stable_sort(claims, {}, &Claim::from);
    return claims;
}

Vector valuesOf(const Claim::Figures& figures)
{
    Vector values;
    for (const WrittenCell& cell : figures)
        values.push_back(*cell.value);
    return values;
}

} // namespace maximin
