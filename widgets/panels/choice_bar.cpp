#include "widgets/panels/choice_bar.h"

#include "widgets/controls.h"
#include "widgets/models/wording.h"

#include <QComboBox>
#include <algorithm>

namespace shaderscope::ui {
namespace {

/// The first item of each box leaves the choice to the shader, and says what came of that.
void showChoice(QComboBox* box, bool applies, int index, const QString& outcome) {
    if (box->parentWidget()->isHidden() == applies) box->parentWidget()->setVisible(applies);
    if (!applies) return;
    const QString automatic = QObject::tr("Automatic");
    const QString first = index > 0 || outcome.isEmpty() ? automatic : automatic + " (" + outcome + u')';
    if (box->itemText(0) != first) box->setItemText(0, first);
    if (box->currentIndex() != index) box->setCurrentIndex(index);
}

}  // namespace

ChoiceBar::ChoiceBar(QWidget* parent) : QWidget(parent) {
    QBoxLayout* row = makeRow(this);
    row->setContentsMargins(0, 0, 6, 0);
    row->setSpacing(16);
    row->addStretch();
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_stage = addBox(tr("Stage"), 17);
    m_entryPoint = addBox(tr("Entry function"), 17);
    m_target = addBox(tr("Target"), 20);
    for (const Stage stage : compilableStages()) m_stage->addItem(labelText(stage), static_cast<int>(stage));
    for (const pipeline::Platform& platform : pipeline::standardPlatforms())
        m_target->addItem(toQString(platform.label), toQString(platform.name));
    m_target->addItem(tr("A file of limits…"));
}

QComboBox* ChoiceBar::addBox(const QString& name, int characters) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    // A size policy would build the box's list at once, during the start.
    box->setFixedWidth((characters + 4) * fontMetrics().horizontalAdvance(u'X'));
    box->setMaxVisibleItems(20);
    box->addItem({});
    connect(box, &QComboBox::activated, this, [this, box] { onActivated(box); });

    auto* pair = new QWidget;
    QBoxLayout* row = makeRow(pair);
    row->setSpacing(8);
    row->addWidget(makeLabel(name));
    row->addWidget(box);
    layout()->addWidget(pair);
    pair->hide();
    return box;
}

void ChoiceBar::present(const Presentation& presentation, const Choices& choices) {
    m_choices = choices;
    const Analysis& analysis = presentation.analysis;
    const std::vector<EntryPoint>& entries = analysis.reflection.entryPoints;
    const EntryPoint* entry = presentation.isCompiled() && !entries.empty() ? &entries.front() : nullptr;

    std::vector<std::string> names = presentation.making.entryCandidates;
    if (!choices.entryPoint.empty() && std::ranges::count(names, choices.entryPoint) == 0) {
        names.push_back(choices.entryPoint);
    }
    if (names != m_entryNames) {
        m_entryNames = std::move(names);
        m_entryPoint->model()->removeRows(1, m_entryPoint->count() - 1);
        for (const std::string& name : m_entryNames) m_entryPoint->addItem(toQString(name));
    }
    const int entryIndex = choices.entryPoint.empty() ? 0 : m_entryPoint->findText(toQString(choices.entryPoint));

    showChoice(m_stage, presentation.isCompiled(),
               choices.stage ? m_stage->findData(static_cast<int>(*choices.stage)) : 0,
               entry != nullptr ? labelText(entry->stage) : QString());
    showChoice(m_entryPoint, analysis.language == Language::Hlsl || !choices.entryPoint.empty(), entryIndex,
               entry != nullptr ? toQString(entry->name) : QString());
    const QString target = toQString(choices.target);
    if (!target.isEmpty() && m_target->findData(target) < 0)
        m_target->insertItem(m_target->count() - 1, fileNameOf(choices.target), target);
    showChoice(m_target, analysis.language != Language::Unknown, target.isEmpty() ? 0 : m_target->findData(target),
               toQString(pipeline::defaultPlatform(analysis).label));
}

void ChoiceBar::focusFirst() {
    (m_stage->isVisible() ? m_stage : m_target)->setFocus(Qt::ShortcutFocusReason);
}

void ChoiceBar::offer(Box box) {
    QComboBox* list = box == Box::Stage ? m_stage : m_entryPoint;
    list->setFocus();
    list->showPopup();
}

void ChoiceBar::onActivated(const QComboBox* box) {
    const bool automatic = box->currentIndex() == 0;
    Choices choices = m_choices;
    if (box == m_stage) {
        choices.stage = automatic ? std::nullopt : std::optional(static_cast<Stage>(box->currentData().toInt()));
    } else if (box == m_entryPoint) {
        choices.entryPoint = automatic ? "" : box->currentText().toStdString();
    } else if (box->currentIndex() < box->count() - 1) {
        choices.target = box->currentData().toString().toStdString();
    } else {
        emit limitsFileWanted();
        return;
    }
    emit changed(choices);
}

}  // namespace shaderscope::ui
