#include "app/gui/pipeline_controls.h"

#include "app/gui/dialogs.h"
#include "app/gui/docks.h"
#include "app/gui/document_page.h"
#include "app/gui/main_window.h"
#include "app/gui/panels.h"
#include "app/gui/workspace.h"
#include "widgets/editor/shader_editor.h"
#include "widgets/panels/banner.h"

#include <QClipboard>
#include <QDockWidget>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <algorithm>

namespace shaderscope::ui {

PipelineControls::PipelineControls(MainWindow* window)
    : QObject(window), m_window(window), m_layouts(new QMenu(tr("Copy Layout &As"), window)) {
    for (const exports::FormatInfo& format : exports::kFormats)
        m_layouts->addAction(toQString(format.label), this, [this, format] { copyLayout(format); });
    m_layouts->setEnabled(false);
    window->panels().addContextAction(m_layouts->menuAction());

    const QDockWidget* dock = window->docks().addLazy(
        {"pipeline", tr("Pipeline"), Qt::BottomDockWidgetArea, "Ctrl+Shift+P"}, [this] { return makePanel(); });
    connect(dock, &QDockWidget::visibilityChanged, this, [this](bool visible) {
        if (std::exchange(m_inSight, visible) != visible) refresh();
    });
    connect(&window->workspace(), &Workspace::pageAdded, this, &PipelineControls::watch);
    connect(&window->workspace(), &Workspace::currentChanged, this, [this] {
        m_layouts->setEnabled(page() != nullptr);
        refresh();
    });
}

DocumentPage* PipelineControls::page() const {
    return m_window->workspace().current();
}

QWidget* PipelineControls::makePanel() {
    m_panel = new PipelinePanel(m_layouts);
    m_runner = new PipelineRunner(this);
    connect(m_runner, &PipelineRunner::finished, m_panel, [this](const std::shared_ptr<const PipelineView>& view) {
        m_view = view;
        m_panel->present(view);
    });
    const auto showBudgetsOf = [this](const QString& key) {
        const Item* item = page() != nullptr ? page()->editor()->presentation()->catalog.find(key) : nullptr;
        if (item == nullptr || item->kind != ItemKind::EntryPoint) return;
        if (std::exchange(m_picks[page()].entryKey, key) != key) refresh();
    };
    connect(&m_window->panels(), &Panels::selectionChanged, m_panel, showBudgetsOf);
    connect(m_panel, &PipelinePanel::entryPointChosen, this, showBudgetsOf);
    connect(m_panel, &PipelinePanel::budgetOpened, this, [this](const QString& key) {
        m_picks[page()].budgetKey = key;
        refresh();
    });
    connect(m_panel, &PipelinePanel::picked, this, &PipelineControls::pick);
    connect(m_panel, &PipelinePanel::rowChosen, this, &PipelineControls::reveal);
    m_inSight = true;
    refresh();
    return m_panel;
}

void PipelineControls::watch(DocumentPage* page) {
    connect(page->editor(), &ShaderEditor::presented, this, &PipelineControls::refresh);
    connect(page, &QObject::destroyed, this, &PipelineControls::refresh, Qt::QueuedConnection);
    m_picks.erase(page);  // A closed tab may have had its address.
}

void PipelineControls::refresh() {
    if (m_panel == nullptr || !m_inSight) return;
    const std::vector<DocumentPage*> pages = m_window->workspace().pages();
    std::erase_if(m_picks, [&](const auto& picks) { return std::ranges::count(pages, picks.first) == 0; });
    const Picks picks = m_picks[page()];
    PipelineQuery query{.entryKey = picks.entryKey,
                        .budgetKey = picks.budgetKey,
                        .vertex = offerStages(PipelinePanel::Box::Vertex),
                        .fragment = offerStages(PipelinePanel::Box::Fragment),
                        .earlierPath = picks.withOther ? picks.otherPath : QString()};
    QStringList versions{tr("The saved version")};
    if (!picks.otherPath.isEmpty()) versions << QFileInfo(picks.otherPath).fileName();
    m_panel->offer(PipelinePanel::Box::Earlier, versions, picks.withOther ? 1 : 0);
    m_panel->setEnabled(page() != nullptr);
    if (page() != nullptr) {
        const Document& document = page()->document();
        query.presentation = page()->editor()->presentation();
        query.request = document.makeRequest();
        if (!document.file().path.isEmpty()) query.saved = document.file().bytes;
        query.differsFromSaved =
            document.isEdited() || std::ranges::any_of(query.request.environment.unsaved, [&](const auto& tab) {
                return query.presentation->making.consulted.contains(tab.first);
            });
    }
    m_runner->request(std::move(query));
}

std::vector<PipelineControls::StageChoice> PipelineControls::stagesOnOffer(Stage stage) const {
    constexpr std::size_t kMostOfOneFile = 200;
    std::vector<DocumentPage*> pages = m_window->workspace().pages();
    std::ranges::stable_partition(pages, [this](const DocumentPage* tab) { return tab == page(); });
    std::vector<StageChoice> choices;
    for (DocumentPage* tab : pages) {
        const Presentation& shown = *tab->editor()->presentation();
        const std::vector<EntryPoint>& entries = shown.reflection().entryPoints;
        const std::size_t first = choices.size();
        for (const EntryPoint& entry : entries) {
            if (entry.stage == stage && choices.size() - first < kMostOfOneFile) choices.push_back({tab, entry.name});
        }
        if (!shown.making.leavesStageOpen()) continue;
        if (choices.size() == first) choices.push_back({tab});
        for (const std::string& name : shown.making.entryCandidates) {
            if (std::ranges::count(entries, name, &EntryPoint::name) == 0) choices.push_back({tab, name});
        }
    }
    return choices;
}

std::optional<StageSource> PipelineControls::offerStages(PipelinePanel::Box box) {
    const auto side = static_cast<std::size_t>(box);
    std::vector<StageChoice>& offered = m_offered.at(side) = stagesOnOffer(side == 0 ? Stage::Vertex : Stage::Fragment);
    const StageChoice picked = m_picks[page()].stages.at(side);
    // Unasked, only the shader itself and its namesakes are linked, as sky.vert is with sky.frag.
    const auto stemOf = [](const DocumentPage* tab) { return tab->document().name().section(u'.', 0, 0); };
    auto chosen = std::ranges::find_if(offered, [&](const StageChoice& choice) {
        if (!picked.page) return stemOf(choice.page) == stemOf(page());
        return choice == picked || (choice.page == picked.page && picked.entryPoint.empty());
    });
    if (chosen == offered.end() && picked.page) chosen = offered.insert(offered.end(), picked);

    QStringList items;
    for (const StageChoice& choice : offered) {
        const QString name = choice.entryPoint.empty() ? tr("Automatic") : toQString(choice.entryPoint);
        items << (choice.page == page() ? name : tr("%1 (%2)").arg(name, choice.page->document().name()));
    }
    m_panel->offer(box, items, chosen != offered.end() ? static_cast<int>(chosen - offered.begin()) : -1);
    m_linked.at(side) = chosen != offered.end() ? *chosen : StageChoice();
    if (chosen == offered.end()) return std::nullopt;
    return StageSource{chosen->page->editor()->presentation(), chosen->page->document().makeRequest(),
                       chosen->entryPoint};
}

void PipelineControls::pick(PipelinePanel::Box box, int item) {
    const auto side = static_cast<std::size_t>(box);
    if (box == PipelinePanel::Box::Earlier) {
        QString path = m_picks[page()].otherPath;
        if (item == (path.isEmpty() ? 1 : 2))
            path = QFileDialog::getOpenFileName(m_window, tr("Compare with a Shader or a Report"),
                                                m_window->folderAtHand());
        Picks& picks = m_picks[page()];
        if (!path.isEmpty()) {
            picks.otherPath = path;
            picks.withOther = item != 0;
        }
    } else if (item < std::ssize(m_offered.at(side))) {
        m_picks[page()].stages.at(side) = m_offered.at(side)[static_cast<std::size_t>(item)];
    } else {
        pickStageFromFile(side);
    }
    refresh();
}

void PipelineControls::pickStageFromFile(std::size_t side) {
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Link with"), m_window->folderAtHand(), shaderFilter());
    const DocumentPage* asking = page();
    std::array<StageChoice, 2> stages = m_linked;
    if (path.isEmpty() || !m_window->workspace().open({path})) return;
    // The file is now the tab in front, so both tabs show the pair.
    stages.at(side) = {page()};
    m_picks[asking].stages = stages;
    m_picks[page()].stages = stages;
}

void PipelineControls::reveal(const QString& key) {
    if (page() == nullptr || m_view->inputs.presentation != page()->editor()->presentation()) return;
    if (const auto span = m_view->spans.constFind(key); span != m_view->spans.cend()) {
        page()->revealSpan(*span);
    } else {
        m_window->panels().chooseWhenReady(key);
    }
}

void PipelineControls::copyLayout(const exports::FormatInfo& format) {
    const std::shared_ptr<const PipelineView> view = m_view;
    const bool ofPair = m_inSight && view && view->link && m_panel->showsStages();
    const std::optional<host::Inspection> inspection = ofPair ? std::nullopt : page()->document().inspectNow();
    std::vector<exports::Shader> shaders;
    std::vector<exports::Pipeline> pipelines;
    if (ofPair) {
        for (const auto* stage : {&view->inputs.vertex, &view->inputs.fragment}) {
            if (shaders.empty() || shaders[0].analysis != (*stage)->analysis.get())
                shaders.push_back({(*stage)->file, (*stage)->analysis.get()});
        }
        pipelines.push_back({view->link->vertex, view->link->fragment});
    } else if (inspection) {
        shaders.push_back({inspection->name, &inspection->analysis});
    } else {
        return;
    }

    Banner* banner = m_window->workspace().banner();
    for (const exports::Shader& shader : shaders) {
        if (shader.analysis->validity != Validity::Invalid) continue;
        banner->present(Severity::Warning, tr("Nothing was copied: %1 has errors.").arg(fileNameOf(shader.file)));
        return;
    }
    exports::Export result;
    const auto write = [&](const std::stop_token&) { result = exports::write(format.format, shaders, pipelines); };
    if (!runPatiently(m_window, tr("Writing the layout…"), write)) return;
    QGuiApplication::clipboard()->setText(toQString(result.text));
    m_window->tell(tr("Copied: %1").arg(toQString(format.label)));
    if (result.omissions.empty()) {
        banner->hide();
        return;
    }
    banner->present(Severity::Warning, tr("Copied with %1 left out, as its comments say. First: %2")
                                           .arg(counted(result.omissions.size(), tr("thing"), tr("things")),
                                                toQString(result.omissions[0])));
}

}  // namespace shaderscope::ui
