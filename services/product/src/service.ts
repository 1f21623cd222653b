import { redactedLogFields } from '@backstitch/contracts';
import { getApiDocuments } from '@backstitch/contracts/api-documents';
import { createExportRouter, startService } from '@backstitch/runtime';
import {
  type ParticipantMiddleware,
  registerHttpDependency,
  requireCurrentState,
  startParticipant,
} from '@backstitch/saga';
import { createRecommenderClient, recommenderProbe } from './clients/recommender.ts';
import { config } from './config.ts';
import type { StockInput } from './domain/reservation.ts';
import { PrismaClient } from './generated/client.ts';
import { createRecommendationHandler } from './handlers/recommendations.ts';
import { createOperatorRouter } from './http/operator.ts';
import { createProductRouter } from './http/products.ts';
import { productParticipant } from './participant.ts';
import { createCatalog } from './store/catalog.ts';
import { seedDemoCatalog } from './store/demo-catalog.ts';
import { migrationsDirectory } from './store/migrations.ts';
import { RESERVATION_EXPORT_QUERY } from './store/stock.ts';

export async function startProductService(middleware?: ParticipantMiddleware<StockInput>): Promise<void> {
  const options = { name: 'product', config, migrationsDirectory, redactedLogFields, middleware };
  const service = await startService(options);
  const { database } = service;
  const prisma = new PrismaClient(database.clientOptions);
  const catalog = createCatalog(prisma, service.clock);
  if (config.DEMO_CATALOG) await seedDemoCatalog(prisma);
  const recommender = registerHttpDependency(service, {
    name: 'recommender',
    url: config.RECOMMENDER_URL,
    policy: config.RECOMMENDER_POLICY,
    probe: recommenderProbe,
  });

  const participant = await startParticipant(service, productParticipant, {
    config,
    dependencies: [recommender],
    middleware,
  });
  const getRecommendations = createRecommendationHandler(catalog, createRecommenderClient(recommender));
  await participant.listen({
    routes: [createProductRouter(catalog, getRecommendations)],
    operatorRoutes: [
      createOperatorRouter(catalog, database.sql, requireCurrentState(participant.messaging)),
      createExportRouter(database, 'orderId', RESERVATION_EXPORT_QUERY),
    ],
    apiDocuments: getApiDocuments('product'),
  });
}
