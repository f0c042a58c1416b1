#pragma once

#include <QString>
#include <QXmlStreamWriter>

#include <initializer_list>

namespace maximin::docx {

/// One XML part of the document. Word insists on the schema's order of elements, so keep the order of calls.
class Xml {
public:
    struct Attribute {
        Attribute(const char* key, QString text) : name(key), value(std::move(text)) {}
        Attribute(const char* key, int number) : name(key), value(QString::number(number)) {}

        const char* name;
        QString value;
    };
    using Attributes = std::initializer_list<Attribute>;

    /// Closes its element at the end of the scope.
    class [[nodiscard]] Element {
    public:
        explicit Element(QXmlStreamWriter& writer) : writer_(writer) {}
        ~Element() { writer_.writeEndElement(); }
        Q_DISABLE_COPY_MOVE(Element)

    private:
        QXmlStreamWriter& writer_;
    };

    /// A root with Word's namespaces.
    explicit Xml(const char* root);
    Xml(const char* root, Attributes attributes);

    Element open(const char* name, Attributes attributes = {});
    void leaf(const char* name, Attributes attributes = {});
    /// Keeps the spaces, and drops the characters that XML forbids.
    void text(const char* name, const QString& characters);
    [[nodiscard]] QByteArray finish();

private:
    void start(const char* name, Attributes attributes);

    QString content_;
    QXmlStreamWriter writer_{&content_};
};

[[nodiscard]] QString withoutForbidden(const QString& characters);

/// Word measures in twentieths of a point.
inline constexpr int twipsPerPoint = 20;
[[nodiscard]] int twips(double millimetres);

} // namespace maximin::docx
