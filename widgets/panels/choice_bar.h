#pragma once

#include "widgets/models/choices.h"
#include "widgets/models/presentation.h"

#include <QWidget>

class QComboBox;

namespace shaderscope::ui {

/// Those of stage, entry point and target that the shader's language leaves open.
class ChoiceBar : public QWidget {
    Q_OBJECT

public:
    enum class Box : std::uint8_t { Stage, EntryPoint };

    explicit ChoiceBar(QWidget* parent = nullptr);

    void present(const Presentation& presentation, const Choices& choices);
    void focusFirst();
    /// Opens its list.
    void offer(Box box);

signals:
    void changed(const shaderscope::ui::Choices& choices);
    void limitsFileWanted();

private:
    QComboBox* addBox(const QString& name, int characters);
    void onActivated(const QComboBox* box);

    QComboBox* m_stage;
    QComboBox* m_entryPoint;
    QComboBox* m_target;
    Choices m_choices;
    std::vector<std::string> m_entryNames;
};

}  // namespace shaderscope::ui
