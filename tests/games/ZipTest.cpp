#include "core/documents/archive/Zip.h"
#include "tests/support/Registry.h"

using namespace maximin;

class ZipTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatItWrote()
    {
        const QByteArray content(200'000, 'x');
        const QByteArray bytes = zipOf({{"Иванов/a.txt", content}, {"empty", ""}});
        const Zip archive{QByteArrayView(bytes)};
        QCOMPARE(archive.count(), 2);
        QCOMPARE(archive.name(0), "Иванов/a.txt");
        QCOMPARE(archive.unpacked(0).value(), content);
        QCOMPARE(archive.unpacked(archive.indexOf("EMPTY")).value(), "");
        QCOMPARE(archive.unpacked(archive.indexOf("absent")).error().cause, ReadCause::BrokenArchive);
    }

    void nameWithNoFlagIsUtf8OrElseCp866()
    {
        QByteArray bytes =
            zipOf({{"NAME", "1"}, {"SECOND", "2"}}).replace("NAME", "\x90\xae\xa6\xec").replace("SECOND", "сон");
        // Later versions of libzip flag even an ASCII name as UTF-8.
        for (const auto& [header, flagByte] : {std::pair("PK\1\2", 9), std::pair("PK\3\4", 7)}) {
            for (qsizetype at = bytes.indexOf(header); at >= 0; at = bytes.indexOf(header, at + 1))
                bytes[at + flagByte] = 0;
        }
        const Zip archive{QByteArrayView(bytes)};
        QCOMPARE(archive.count(), 2);
        QCOMPARE(archive.name(0), "Рожь");
        QCOMPARE(archive.name(1), "сон");
    }

    void reportsABadChecksum()
    {
        // The CRC-32 of these digits is CBF43926.
        const QByteArray bytes = zipOf({{"a", "123456789"}}).replace("\x26\x39\xf4\xcb", "\x27\x39\xf4\xcb");
        const auto read = Zip(QByteArrayView(bytes)).unpacked(0);
        QVERIFY(!read);
        QCOMPARE(read.error().cause, ReadCause::BrokenArchive);
    }
};

MAXIMIN_TEST(ZipTest)
#include "ZipTest.moc"
