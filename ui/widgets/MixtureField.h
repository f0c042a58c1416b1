#pragma once

#include "core/project/MixtureReader.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace maximin {

/// A line for a player's probabilities, with an offer to normalise them when they are no distribution.
class MixtureField : public QWidget {
    Q_OBJECT

public:
    explicit MixtureField(const QString& name, QWidget* parent = nullptr);

    /// A new count of strategies starts from the uniform mixture.
    void setCount(int count);
    void setMixture(const Vector& mixture);
    [[nodiscard]] Expected<TypedMixture, MixtureError> mixture() const;
    void retranslate(const QString& accessibleName);

signals:
    void edited();

private:
    void showOffer();

    QLineEdit* line_;
    QPushButton* normalize_;
    int count_ = 0;
};

} // namespace maximin
