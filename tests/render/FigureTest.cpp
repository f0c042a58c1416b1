#include "core/explain/geometry/GeometryFigure.h"
#include "core/render/FigureBadges.h"
#include "core/render/FigureLabels.h"
#include "core/render/FigurePainter.h"
#include "tests/support/Games.h"
#include "tests/support/Registry.h"

#include <QImage>
#include <QPainter>

using namespace maximin;

namespace {

const QRectF frame(10, 10, 620, 440);

QFont figureFont()
{
    QFont font;
    font.setPixelSize(13);
    return font;
}

struct Painting {
    QImage image{640, 460, QImage::Format_RGB32};
    FigureMapping mapping;

    explicit Painting(const Figure& figure)
    {
        image.fill(Qt::white);
        QPainter painter(&image);
        mapping = paintFigure(painter, figure, frame, figureFont(), {});
    }
};

Figure completeFigure(const Game& game)
{
    const GeometryLesson lesson(Problem(game), game.whole(),
                                solveGeometrically(game, game.rows() == 2 ? Player::A : Player::B));
    return geometryFigure(Voice(Language::Russian), lesson, lesson.lastStage(), {Rational(1, 100)});
}

} // namespace

class FigureTest : public QObject {
    Q_OBJECT

private slots:
    void choosesRoundTicks_data()
    {
        using Ticks = Figure::Axis::Ticks;
        QTest::addColumn<Figure::Axis>("axis");
        QTest::addColumn<QString>("labels");
        QTest::newRow("minus and comma") << Figure::Axis{-1, 1} << "−1,0 −0,5 0 0,5 1,0";
        QTest::newRow("whole") << Figure::Axis{1, 3, {}, false, Ticks::WholeNumbers} << "1 2 3";
        QTest::newRow("thousands") << Figure::Axis{1, 20000} << "5000 10\u202f000 15\u202f000 20\u202f000";
        QTest::newRow("huge") << Figure::Axis{0, 2e12} << "0 5·10¹¹ 1,0·10¹² 1,5·10¹² 2,0·10¹²";
        QTest::newRow("one decade") << Figure::Axis{1, 10, {}, true} << "1 2 5 10";
        QTest::newRow("many decades") << Figure::Axis{1, 1e12, {}, true} << "1 1000 10⁶ 10⁹ 10¹²";
        QTest::newRow("no range") << Figure::Axis{1, 1} << "";
        QTest::newRow("none") << Figure::Axis{0, 1, {}, false, Ticks::None} << "";
    }

    void choosesRoundTicks()
    {
        QFETCH(Figure::Axis, axis);
        QStringList labels;
        for (const Tick& tick : chooseTicks(axis, 6, u','))
            labels << tick.label;
        QTEST(labels.join(' '), "labels");
    }

    void mapsBothWays()
    {
        const FigureMapping mapping{{100, 0, 200, 50}, {1, 100, {}, true}, {-1, 1}};
        QCOMPARE(mapping.toDevice({10, 0.5}), QPointF(200, 12.5));
        QCOMPARE(mapping.toData({200, 12.5}), QPointF(10, 0.5));
    }

    void labelsNeverOverlap_data()
    {
        QTest::addColumn<Game>("game");
        QTest::addColumn<bool>("allFit");
        Dice dice(5);
        const QString longNumber = QString(90, '7');
        QTest::newRow("2×2") << edwardAndFiona() << true;
        QTest::newRow("5×2") << randomGame(dice, 5, 2, 9) << true;
        QTest::newRow("2×20") << randomGame(dice, 2, 20, 9) << true;
        QTest::newRow("all equal") << randomGame(dice, 2, 20, 0) << true;
        QTest::newRow("N near an end") << gameOf("0 1 / 999 0") << true;
        QTest::newRow("short flat top") << gameOf("0 499 1000 / 1000 499 0") << true;
        QTest::newRow("long numbers") << gameOf(longNumber + " 1 / 2 3" + longNumber) << true;
        QTest::newRow("2×1000") << randomGame(dice, 2, 1000, 3) << false;
    }

    void labelsNeverOverlap()
    {
        QFETCH(Game, game);
        QFETCH(bool, allFit);
        const Figure figure = completeFigure(game);
        const FigureMapping mapping = Painting(figure).mapping;
        QVERIFY(mapping.plot.width() > frame.width() / 2);
        std::vector<PlacedLabel> labels = placeEdgeLabels(figure, mapping, frame, figureFont());
        QVERIFY(!allFit || labels.size() == figure.labels.size());
        std::ranges::copy(placeMarkerLabels(figure, mapping, figureFont()), std::back_inserter(labels));
        for (auto label = labels.begin(); label != labels.end(); ++label) {
            QVERIFY(frame.contains(label->box));
            for (auto other = labels.begin(); other != label; ++other)
                QVERIFY(!label->box.intersects(other->box));
        }
    }

    void aCrowdedEdgeKeepsWhatMatters()
    {
        Figure figure;
        for (int k = 0; k < 100; ++k)
            figure.labels.push_back({Figure::Edge::Right, 0.5, QString("x")});
        figure.labels.push_back({Figure::Edge::Right, 0.5, QString("the one that matters"), 1});
        const auto labels = placeEdgeLabels(figure, Painting(figure).mapping, frame, figureFont());
        QVERIFY(labels.size() < 40);
        QVERIFY(std::ranges::any_of(labels, [](const PlacedLabel& label) { return label.box.width() > 50; }));
    }

    void seriesDifferInShapeAsWellAsColour()
    {
        std::vector<QImage> silhouettes;
        for (int series = 0; series < 8; ++series) {
            QImage image(24, 24, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintBadge(painter, {12, 12}, {.series = series, .legend = QString("p")}, figureFont(), {});
            painter.end();
            const QImage silhouette = image.createMaskFromColor(qRgb(255, 255, 255));
            QVERIFY(std::ranges::find(silhouettes, silhouette) == silhouettes.end());
            silhouettes.push_back(silhouette);
        }
        const Figure::Curve curve{.points = {{0, 0}, {1, 1}}, .series = 0, .legend = QString("p")};
        const std::vector<QPointF> places = badgePlaces(curve, {{0, 0, 64, 64}});
        QCOMPARE(places, (std::vector<QPointF>{{0, 64}, {64, 0}}));
    }

    void cutsCurvesAndAreasToThePlot()
    {
        Figure figure;
        figure.curves.push_back({{{-5, 0.25}, {5, 0.25}}, Tone::PlayerA, Figure::Weight::Heavy});
        figure.areas.push_back({{{-5, 0.62}, {5, 0.62}}, {{-5, 9}, {5, 9}}, Tone::PlayerB, QString("band")});
        const Painting painting(figure);
        const auto colorAt = [&](double x, double y) {
            return painting.image.pixelColor(painting.mapping.toDevice({x, y}).toPoint());
        };
        QCOMPARE(colorAt(0.33, 0.25), Colors().playerA);
        QCOMPARE(colorAt(0.33, 0.73), fillOf(figure.areas.front(), {}));
        QCOMPARE(colorAt(1.02, 0.25), QColor(Qt::white));
        QCOMPARE(colorAt(1.02, 0.73), QColor(Qt::white));
    }
};

MAXIMIN_TEST(FigureTest)
#include "FigureTest.moc"
